package sshd

import (
	"fmt"
	"os"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// fingerprint names a key, and is empty for none. A certificate counts as the key inside it, which is all that
// its holder has proven, and which outlives it.
func fingerprint(key gossh.PublicKey) string {
	switch key := key.(type) {
	case nil:
		return ""
	case *gossh.Certificate:
		return gossh.FingerprintSHA256(key.Key)
	default:
		return gossh.FingerprintSHA256(key)
	}
}

// welcomeKey accepts every key. It is also asked about keys that the client does not own, so it must remember nothing.
func welcomeKey(ctx ssh.Context, _ ssh.PublicKey) bool {
	// Whether a security key must be touched is for its owner to choose.
	ctx.Permissions().Extensions = map[string]string{"no-touch-required": ""}
	return true
}

// SetAdmins replaces the admins' keys. Each admin command is a session of its own, so the new list holds from the
// next command on, even on a connection that is already open.
func (s *Server) SetAdmins(keys []gossh.PublicKey) {
	admins := map[string]bool{}
	for _, key := range keys {
		admins[fingerprint(key)] = true
	}
	s.admins.Store(&admins)
}

func (s *Server) isAdmin(fingerprint string) bool { return (*s.admins.Load())[fingerprint] }

// ReadAdmins returns the keys in an authorized_keys file. It refuses a line with options, which it would not enforce.
func ReadAdmins(path string) ([]gossh.PublicKey, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("admins' keys: %w", err)
	}
	var keys []gossh.PublicKey
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s, line %d: not a public key; expected a line like those in ~/.ssh/*.pub", path, i+1)
		case len(options) > 0:
			return nil, fmt.Errorf("%s, line %d: options such as %q are not supported", path, i+1, options[0])
		}
		keys = append(keys, key)
	}
	return keys, nil
}
