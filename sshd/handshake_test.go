package sshd

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"boneyard/sshd/sshtest"
)

func TestAPasswordMakesAGuestAndIsNotLogged(t *testing.T) {
	f := start(t)
	who(f.player("root"))
	var asked bool
	offer := offerOnly{sshtest.Key("bob"), sshtest.Key("root").PublicKey(), &asked}
	password := gossh.Password("a real secret")
	for _, c := range []struct {
		auth  []gossh.AuthMethod
		guest bool
	}{
		{[]gossh.AuthMethod{password}, true},
		{[]gossh.AuthMethod{gossh.Password("")}, true},
		{[]gossh.AuthMethod{gossh.PublicKeys(offer), password}, true},
		{[]gossh.AuthMethod{gossh.PublicKeys(sshtest.Key("root")), password}, false},
	} {
		config := sshtest.Player("root")
		config.Auth = c.auth
		if got := who(sshtest.Dial(t, f.addr, config)); got.Guest != c.guest || (got.Name == "root") == c.guest {
			t.Errorf("the client is %+v, want a guest: %v", got, c.guest)
		}
	}
	if strings.Contains(f.log.String(), "secret") {
		t.Errorf("the log has the password:\n%s", f.log)
	}
}

// untouchedKey signs as a FIDO key does that was made with no-touch-required.
type untouchedKey struct{ private ed25519.PrivateKey }

func (k untouchedKey) PublicKey() gossh.PublicKey {
	key, _ := gossh.ParsePublicKey(gossh.Marshal(struct{ Type, Key, Application string }{
		gossh.KeyAlgoSKED25519, string(k.private.Public().(ed25519.PublicKey)), "ssh:",
	}))
	return key
}

func (k untouchedKey) Sign(_ io.Reader, data []byte) (*gossh.Signature, error) {
	application, message := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data)
	flagsAndCounter := []byte{0, 0, 0, 0, 1}
	signed := slices.Concat(application[:], flagsAndCounter, message[:])
	return &gossh.Signature{Format: gossh.KeyAlgoSKED25519, Blob: ed25519.Sign(k.private, signed), Rest: flagsAndCounter}, nil
}

func TestASecurityKeyNeedsNoTouch(t *testing.T) {
	config := sshtest.Player("ann")
	config.Auth = []gossh.AuthMethod{gossh.PublicKeys(untouchedKey{ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))})}
	if got := who(sshtest.Dial(t, start(t).addr, config)); got != (whoami{Name: "ann"}) {
		t.Errorf("the holder is %+v", got)
	}
}

func fallbackKeys(t *testing.T, mainPath string) map[string]gossh.Signer {
	t.Helper()
	keys, err := LoadFallbackHostKeys(mainPath)
	if err != nil {
		t.Fatal(err)
	}
	byType := map[string]gossh.Signer{}
	for _, key := range keys {
		byType[key.PublicKey().Type()] = key
	}
	return byType
}

func TestOldClientsGetInAndOthersSeeTheMainHostKey(t *testing.T) {
	keys := fallbackKeys(t, filepath.Join(t.TempDir(), "host_key"))
	ecdsaKey, rsaKey, mainKey := keys[gossh.KeyAlgoECDSA256], keys[gossh.KeyAlgoRSA], sshtest.Key("host")
	f := start(t, func(s *Server) { s.config.FallbackHostKeys = []gossh.Signer{ecdsaKey, rsaKey} })
	for _, c := range []struct {
		version    string
		algorithms []string
		want       gossh.Signer
	}{
		{"SSH-2.0-Go", nil, mainKey},
		{"SSH-2.0-libssh2_1.11.0", []string{gossh.KeyAlgoECDSA256, gossh.KeyAlgoED25519}, mainKey},
		{"SSH-2.0-OpenSSH_9.2", []string{gossh.KeyAlgoECDSA256, gossh.KeyAlgoED25519}, ecdsaKey},
		{"SSH-2.0-Go", []string{gossh.KeyAlgoECDSA256}, ecdsaKey},
		{"SSH-2.0-libssh2_1.8.0", []string{gossh.KeyAlgoRSA}, rsaKey},
		{"SSH-2.0-JSCH", []string{gossh.KeyAlgoRSASHA512}, rsaKey},
	} {
		config := sshtest.Player("ann")
		config.ClientVersion, config.HostKeyAlgorithms = c.version, c.algorithms
		config.HostKeyCallback = gossh.FixedHostKey(c.want.PublicKey())
		if _, err := sshtest.TryDial(t, f.addr, config); err != nil {
			t.Errorf("%s with %q: %v", c.version, c.algorithms, err)
		}
	}

	// A client that has only SHA-1 is the same person as a new one with the same key.
	sha1Only, err := gossh.NewSignerWithAlgorithms(rsaKey.(gossh.AlgorithmSigner), []string{gossh.KeyAlgoRSA})
	if err != nil {
		t.Fatal(err)
	}
	modern, old := sshtest.Player("bob"), sshtest.Player("old")
	modern.Auth, old.Auth = []gossh.AuthMethod{gossh.PublicKeys(rsaKey)}, []gossh.AuthMethod{gossh.PublicKeys(sha1Only)}
	old.KeyExchanges, old.Ciphers = []string{gossh.InsecureKeyExchangeDH14SHA1}, []string{gossh.CipherAES128CTR}
	old.MACs, old.HostKeyAlgorithms = []string{gossh.HMACSHA1}, []string{gossh.KeyAlgoRSA}
	for _, config := range []*gossh.ClientConfig{modern, old} {
		if got := who(sshtest.Dial(t, f.addr, config)); got.Name != "bob" {
			t.Errorf("%s is %+v", config.User, got)
		}
	}
}

func TestFallbackHostKeysLastAndFailAlone(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "host_key")
	first := fallbackKeys(t, path)[gossh.KeyAlgoRSA]
	if info, _ := os.Stat(path + "_rsa"); info.Mode() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file's mode is %v", info.Mode())
	}
	if err := os.Truncate(path+"_ecdsa", 100); err != nil {
		t.Fatal(err)
	}
	keys, err := LoadFallbackHostKeys(path)
	if err == nil || len(keys) != 1 || fingerprint(keys[0].PublicKey()) != fingerprint(first.PublicKey()) {
		t.Errorf("one damaged key of two gave %d keys and %v", len(keys), err)
	}
}

func TestAPersonAtTheHostKeyPromptOutlastsSilentConnections(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Connections = 2 })
	reader := sshtest.Player("ann")
	reader.HostKeyCallback = func(string, net.Addr, gossh.PublicKey) error {
		sshtest.DialLink(t, f.addr)
		f.awaitConnections(2)
		sshtest.Eventually(t, "a newcomer gets a place", func() bool {
			_, err := sshtest.TryDial(t, f.addr, sshtest.Player("bob"))
			return err == nil
		})
		return nil
	}
	who(sshtest.Dial(t, f.addr, reader))
}

func TestTheHandshakeLimitEndsAtLogin(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Handshake = 2 * time.Second })
	c := f.player("ann")
	later := sshtest.DialLink(t, f.addr)
	_, _ = io.WriteString(later, "SSH-2.0-Go\r\n\x00\x00")
	closedByServer(t, later)
	who(c)
}

func FuzzReadHostKeyAlgorithms(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x00"))
	f.Add([]byte("\x00\x00\x00\x01\x04"))
	f.Add([]byte("\xff\xff\xff\xff"))
	f.Add([]byte("\x00\x00\x00\x1d\x00\x14sixteen  cookies\x00\x00\x00\x00\x00\x00\x00\x03a,b"))
	f.Fuzz(func(t *testing.T, packet []byte) {
		if list := strings.Join(readHostKeyAlgorithms(bytes.NewReader(packet)), ","); !bytes.Contains(packet, []byte(list)) {
			t.Errorf("%q is not in the packet", list)
		}
	})
}
