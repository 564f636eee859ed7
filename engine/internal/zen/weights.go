package zen

// A stride is one move, in the unit of weights.
const (
	strideBits = 16
	stride     = 1 << strideBits
)

// weights gives each group a number, such that no move takes more than a stride off their sum over a layout.
// So a layout that is n strides heavier than every goal is at least n moves from them. Planners know this as a
// potential heuristic. All zeros will do, and reweigh finds better ones.
type weights [groupSpace]int32

func (w *weights) of(l *layout) (sum int32) {
	for _, g := range l {
		sum += w[g]
	}
	return sum
}

// waste is what an exchange falls short of taking off a whole stride. It must never be negative.
func (w *weights) waste(before, after couple) int32 {
	return stride - w[before.low] - w[before.high] + w[after.low] + w[after.high]
}

// negated is the weights for moves that are played backwards: with them, each exchange wastes the same in reverse.
func (w *weights) negated() (n weights) {
	for g := range w {
		n[g] = -w[g]
	}
	return n
}
