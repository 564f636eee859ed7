//go:build !linux

package memo

func adviseHuge([]byte) {}
