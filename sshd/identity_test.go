package sshd

import (
	"bytes"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"boneyard/sshd/sshtest"
)

func TestAKeyIsAnAccount(t *testing.T) {
	f := start(t)
	renamed, namesake := sshtest.Player("ann"), sshtest.Player("another key")
	renamed.User, namesake.User = "someone", "ann"
	for _, c := range []struct {
		config *gossh.ClientConfig
		want   string
	}{{sshtest.Player("ann"), "ann"}, {renamed, "ann"}, {namesake, "ann2"}} {
		if got := who(sshtest.Dial(t, f.addr, c.config)); got != (whoami{Name: c.want}) {
			t.Errorf("%s is %+v, want %s", c.config.User, got, c.want)
		}
	}
}

func TestAClientWithAKeyIsNeverAGuest(t *testing.T) {
	f := start(t)
	both := sshtest.Player("ann")
	both.Auth = append(both.Auth, sshtest.Guest("ann").Auth...)
	if got := who(sshtest.Dial(t, f.addr, both)); got.Guest {
		t.Error("the client was let in before it offered its key")
	}
}

func TestAGuestIsToldHowToKeepScores(t *testing.T) {
	f := start(t)
	guest := sshtest.Dial(t, f.addr, sshtest.Guest("ann"))
	if got := who(guest); !got.Guest || got.Name != "ann" {
		t.Errorf("a client with no key is %+v", got)
	}
	term := atHome(guest)
	term.Press(sshtest.CtrlC)
	parted(t, term, 0, "ssh-keygen")
}

// offerOnly names one key, and can sign only with another.
type offerOnly struct {
	gossh.Signer
	named gossh.PublicKey
	asked *bool
}

func (o offerOnly) PublicKey() gossh.PublicKey { return o.named }

func (o offerOnly) Sign(random io.Reader, data []byte) (*gossh.Signature, error) {
	*o.asked = true
	signature, err := o.Signer.Sign(random, data)
	signature.Format = "unsigned" // the server says no and lets the client go on, which it does not after a forgery
	return signature, err
}

func TestAnOfferedKeyIsNotTakenForAProvenOne(t *testing.T) {
	f := start(t)
	who(f.player("root"))
	var asked bool
	offer := offerOnly{sshtest.Key("bob"), sshtest.Key("root").PublicKey(), &asked}
	asBob, asGuest := sshtest.Player("bob"), sshtest.Guest("bob")
	asBob.Auth = []gossh.AuthMethod{gossh.PublicKeys(offer, sshtest.Key("bob"))}
	asGuest.Auth = append([]gossh.AuthMethod{gossh.PublicKeys(offer)}, asGuest.Auth...)
	for config, guest := range map[*gossh.ClientConfig]bool{asBob: false, asGuest: true} {
		asked = false
		c := sshtest.Dial(t, f.addr, config)
		if !asked {
			t.Fatal("the server never welcomed the offered key, so this shows nothing")
		}
		if got := who(c); got.Name == "root" || got.Guest != guest {
			t.Errorf("the client is %+v", got)
		}
		if r := c.Run("admin list", ""); r.Status == 0 {
			t.Errorf("the client is an admin: %+v", r)
		}
	}
}

func TestACertificateCountsAsItsKey(t *testing.T) {
	f := start(t)
	who(f.player("ann"))
	cert := &gossh.Certificate{Key: sshtest.Key("ann").PublicKey(), CertType: gossh.UserCert, ValidBefore: gossh.CertTimeInfinity}
	cert.ValidPrincipals = []string{"someone else"}
	if err := cert.SignCert(rand.Reader, sshtest.Key("root")); err != nil {
		t.Fatal(err)
	}
	signer, err := gossh.NewCertSigner(cert, sshtest.Key("ann"))
	if err != nil {
		t.Fatal(err)
	}
	config := sshtest.Player("certified")
	config.Auth = []gossh.AuthMethod{gossh.PublicKeys(signer)}
	if got := who(sshtest.Dial(t, f.addr, config)); got.Name != "ann" {
		t.Errorf("the holder is %+v", got)
	}
}

func TestTheHostKeyIsMadeOnceAndNeverReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "host_key")
	var prints []string
	for range 2 {
		key, err := LoadHostKey(path)
		if err != nil {
			t.Fatal(err)
		}
		prints = append(prints, fingerprint(key.PublicKey()))
	}
	if prints[0] != prints[1] {
		t.Errorf("the key has changed: %v", prints)
	}
	if info, _ := os.Stat(path); info.Mode() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file's mode is %v", info.Mode())
	}
	if err := os.Truncate(path, 100); err != nil {
		t.Fatal(err)
	}
	_, err := LoadHostKey(path)
	if left, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "damaged") || len(left) != 100 {
		t.Errorf("a damaged key gave %v, and has %d bytes", err, len(left))
	}
}

func TestReadAdmins(t *testing.T) {
	key := sshtest.Key("root").PublicKey()
	line := strings.TrimSpace(string(gossh.MarshalAuthorizedKey(key)))
	for text, refusal := range map[string]string{
		"\ufeff# us\r\n\r\n  " + line + " root@desk\r\n": "",
		line + "\nssh-ed25519 AAAA\n":                    "line 2: not a public key",
		`from="192.0.2.1" ` + line:                       "line 1: options",
	} {
		path := filepath.Join(t.TempDir(), "admins")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		keys, err := ReadAdmins(path)
		if refusal == "" && (len(keys) != 1 || !bytes.Equal(keys[0].Marshal(), key.Marshal())) ||
			refusal != "" && (err == nil || !strings.Contains(err.Error(), refusal)) {
			t.Errorf("%q gave %d keys and %v", text, len(keys), err)
		}
	}
}
