#!/bin/sh
# Writes the changelog that Debian asks of every package into packaging/changelog.gz. Its argument is the version.
set -eu
gzip -9n >packaging/changelog.gz <<EOF
boneyard ($(echo "$1" | sed 's/-/~/')) stable; urgency=medium

  * Built from commit $(git log -1 --format=%h). The repository's log lists the changes.

 -- Boneyard <boneyard@example.org>  $(git log -1 --format=%cD)
EOF
