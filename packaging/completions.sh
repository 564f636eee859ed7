#!/bin/sh
# Writes the shell completions that a release ships into completions/.
set -eu
mkdir -p completions
for shell in bash zsh fish; do
	go run ./cmd/boneyard completion "$shell" >"completions/boneyard.$shell"
done
