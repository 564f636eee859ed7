package main

import (
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"boneyard/cmd/internal/ntfy"
)

// ntfyFlags are the flags of notifications, as they were typed.
type ntfyFlags struct{ url, token string }

func addNtfyFlags(flags *pflag.FlagSet) *ntfyFlags {
	f := &ntfyFlags{}
	flags.StringVar(&f.url, "ntfy", "", "the `URL` of an ntfy server, through which players can ask to be called")
	flags.StringVar(&f.token, "ntfy-token", "", "an access `token` for that server; better given as BONEYARD_NTFY_TOKEN")
	return f
}

// server is the zero value if there is none.
func (f *ntfyFlags) server() (ntfy.Server, error) {
	switch {
	case f.url == "" && f.token != "":
		return ntfy.Server{}, errors.New("--ntfy-token needs --ntfy")
	case f.url == "":
		return ntfy.Server{}, nil
	}
	server, err := ntfy.ParseServer(f.url, f.token)
	if err != nil {
		return server, fmt.Errorf("--ntfy: %w", err)
	}
	return server, nil
}
