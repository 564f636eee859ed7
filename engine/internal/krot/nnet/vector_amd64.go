//go:build !purego

package nnet

import "golang.org/x/sys/cpu"

// hasAVX2 is read by the functions below. Without it, each jumps to its twin in portable.go.
var hasAVX2 = cpu.X86.HasAVX2

//go:noescape
func sumRows(sum *Sum, rows *[maxFeatures]Sum, list []Feature)

//go:noescape
func estimate(e *Estimate, head *[outputs]Sum, a, b *Sum)

//go:noescape
func gather(sum *row, rows *[modelRows]row, list []Feature)

//go:noescape
func scatter(change *row, rows *[modelRows]row, list []Feature, rates *[modelRows]float32)
