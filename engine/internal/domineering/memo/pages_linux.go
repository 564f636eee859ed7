package memo

import "golang.org/x/sys/unix"

// adviseHuge asks for huge pages. That is only advice, so it may fail.
func adviseHuge(block []byte) { _ = unix.Madvise(block, unix.MADV_HUGEPAGE) }
