//go:build !linux

package engine

func yielding(search func()) { search() }
