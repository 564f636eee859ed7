//go:build !amd64 || purego

package nnet

func sumRows(sum *Sum, rows *[maxFeatures]Sum, list []Feature) { sumRowsGo(sum, rows, list) }
func estimate(e *Estimate, head *[outputs]Sum, a, b *Sum)      { estimateGo(e, head, a, b) }
func gather(sum *row, rows *[modelRows]row, list []Feature)    { gatherGo(sum, rows, list) }

func scatter(change *row, rows *[modelRows]row, list []Feature, rates *[modelRows]float32) {
	scatterGo(change, rows, list, rates)
}
