//go:build !purego

package nnet

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

func sumRows(sum *Sum, rows *[maxFeatures]Sum, list []Feature) {
	if hasAVX2 {
		sumRowsAVX2(sum, rows, list)
	} else {
		sumRowsGo(sum, rows, list)
	}
}

func estimate(e *Estimate, head *[outputs]Sum, a, b *Sum) {
	if hasAVX2 {
		estimateAVX2(e, head, a, b)
	} else {
		estimateGo(e, head, a, b)
	}
}

func gather(sum *row, rows *[modelRows]row, list []Feature) {
	if hasAVX2 {
		gatherAVX2(sum, rows, list)
	} else {
		gatherGo(sum, rows, list)
	}
}

func scatter(change *row, rows *[modelRows]row, list []Feature, rates *[modelRows]float32) {
	if hasAVX2 {
		scatterAVX2(change, rows, list, rates)
	} else {
		scatterGo(change, rows, list, rates)
	}
}

//go:noescape
func sumRowsAVX2(sum *Sum, rows *[maxFeatures]Sum, list []Feature)

//go:noescape
func estimateAVX2(e *Estimate, head *[outputs]Sum, a, b *Sum)

//go:noescape
func gatherAVX2(sum *row, rows *[modelRows]row, list []Feature)

//go:noescape
func scatterAVX2(change *row, rows *[modelRows]row, list []Feature, rates *[modelRows]float32)
