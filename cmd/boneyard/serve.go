package main

import (
	"os"
	"path/filepath"
	"runtime"
)

// defaultDataDir is where this system keeps a user's data, or a folder in the working one for a user with no home.
func defaultDataDir() string {
	base, err := os.UserConfigDir() // on macOS and Windows, data and settings share a folder
	if runtime.GOOS != "darwin" && runtime.GOOS != "windows" {
		if base, err = os.Getenv("XDG_DATA_HOME"), nil; !filepath.IsAbs(base) {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return "boneyard-data"
	}
	return filepath.Join(base, "boneyard")
}
