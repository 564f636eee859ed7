//go:build !windows

package locale

// systemLanguages is empty where the environment alone names the locale.
func systemLanguages() []string { return nil }
