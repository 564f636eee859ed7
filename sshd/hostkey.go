package sshd

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	gossh "golang.org/x/crypto/ssh"
)

// rsaBits is what every client accepts. A longer key would add seconds to the first start of a small machine.
const rsaBits = 2048

type keyMaker func() (crypto.PrivateKey, error)

// LoadHostKey reads the server's private key, and makes one if the file does not exist. It never replaces a key
// that it can't read: every client would take the new one for an attack.
func LoadHostKey(path string) (gossh.Signer, error) {
	return loadKey(path, func() (crypto.PrivateKey, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	})
}

// LoadFallbackHostKeys does as LoadHostKey for an ECDSA and an RSA key, whose files are named as the main key's
// with "_ecdsa" and "_rsa" added. If one fails, it returns the other along with the error.
func LoadFallbackHostKeys(mainPath string) ([]gossh.Signer, error) {
	var keys []gossh.Signer
	var failures []error
	for suffix, generate := range map[string]keyMaker{
		"_ecdsa": func() (crypto.PrivateKey, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) },
		"_rsa":   func() (crypto.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, rsaBits) },
	} {
		key, err := loadKey(mainPath+suffix, generate)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		keys = append(keys, key)
	}
	return keys, errors.Join(failures...)
}

func loadKey(path string, generate keyMaker) (gossh.Signer, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = makeKey(path, generate)
	}
	if err != nil {
		return nil, fmt.Errorf("host key: %w", err)
	}
	signer, err := gossh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("the host key %s is damaged (%w); put back a copy, or delete it to get a new key", path, err)
	}
	return signer, nil
}

// makeKey writes under another name first, so that a crash leaves no half of a key. The key is on the disk before
// any client can see it.
func makeKey(path string, generate keyMaker) ([]byte, error) {
	key, err := generate()
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(key, "boneyard")
	if err != nil {
		return nil, err
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".host-key-*") // mode 0600
	if err != nil {
		return nil, err
	}
	defer os.Remove(f.Name())
	text := pem.EncodeToMemory(block)
	_, err = f.Write(text)
	err = errors.Join(err, f.Sync(), f.Close())
	if err != nil {
		return nil, err
	}
	if err := os.Rename(f.Name(), path); err != nil {
		return nil, err
	}
	return text, syncFolder(filepath.Dir(path))
}

func syncFolder(path string) error {
	if runtime.GOOS == "windows" { // which has no way to do it
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
