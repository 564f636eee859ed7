//go:build !windows

package screen

// enableSequences has nothing to do where terminals always obey escape sequences.
func enableSequences() (restore func(), err error) { return func() {}, nil }
