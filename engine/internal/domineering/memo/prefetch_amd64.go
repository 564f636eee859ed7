package memo

import "unsafe"

// Prefetch asks the processor to bring some memory into its cache, and does not wait for it.
//
//go:noescape
func Prefetch(p unsafe.Pointer)
