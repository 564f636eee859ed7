package main

import (
	"os"
	"path/filepath"
	"testing"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"boneyard/sshd"
	"boneyard/sshd/sshtest"
)

func TestOpenSSHIsContentWithAnyOneKnownHostKey(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	old, err := sshd.LoadHostKey(filepath.Join(data, "host_key"))
	if err != nil {
		t.Fatal(err)
	}
	server := serve(t, data)
	added, err := sshd.LoadFallbackHostKeys(filepath.Join(data, "host_key"))
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range append([]gossh.Signer{old}, added...) {
		line := knownhosts.Line([]string{server.Addr}, key.PublicKey()) + "\n"
		hosts := write(t, filepath.Join(t.TempDir(), "hosts"), []byte(line))
		login := sshtest.NewLogin(t, sshtest.OpenSSH, sshtest.NoKey, "ann", server.Addr, "")
		login.Prefer("-o", "StrictHostKeyChecking=yes", "-o", "UserKnownHostsFile="+hosts, "-o", "LogLevel=info")
		r := login.Run("whoami")
		if after, _ := os.ReadFile(hosts); r.Status != 0 || r.Err != "" || string(after) != line {
			t.Errorf("knowing %s gave %+v and the hosts:\n%s", key.PublicKey().Type(), r, after)
		}
	}
}
