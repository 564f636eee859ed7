package ops

import (
	"context"

	"boneyard/cmd/internal/ntfy"
)

// newCaller returns nil if the operator has named no ntfy server.
func (s Service) newCaller() *ntfy.Caller {
	if s.Ntfy.URL == nil {
		return nil
	}
	return ntfy.New(s.Ntfy, s.Log)
}

// sendCalls runs a caller, if there is one. A site that works only on this machine is linked to only if the ntfy
// server does too.
func (s Service) sendCalls(ctx context.Context, caller *ntfy.Caller, ssh, site link) (stop func()) {
	if caller == nil {
		return func() {}
	}
	if site.local && !isLoopback(s.Ntfy.URL.Hostname()) {
		site.text = ""
	}
	return s.background(ctx, func(ctx context.Context) { caller.Run(ctx, ssh.text, site.text) })
}
