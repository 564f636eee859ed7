// Package bit turns a condition into a number, for code that must not branch.
package bit

// Of is 1 if b is true, and else 0. It compiles to no branch, which matters where b is as good as random.
func Of(b bool) int {
	if b {
		return 1
	}
	return 0
}
