//go:build !unix

package ops

// giveToOwnerOf has nothing to do where a file inherits its folder's access.
func giveToOwnerOf(_, _ string) error { return nil }
