package guan

// horizon is more than any move costs.
const horizon = departureCost + 1

// agenda holds the steps that wait to be made, and gives them out cheapest first. It has a stack of steps for each
// cost from the present one up to the horizon.
type agenda struct {
	stacks [horizon]*page
	// now is the cost of the line to the step last given out.
	now   int
	steps int
	// spare is a stack of empty pages.
	spare *page
}

// page is the top of a stack. It is never empty.
type page struct {
	below *page
	n     int
	steps [pageSize / 16]step
}

func (a *agenda) reset() {
	for i := range a.stacks {
		for a.stacks[i] != nil {
			a.release(&a.stacks[i])
		}
	}
	a.now, a.steps = 0, 0
}

// release takes the top page off a stack.
func (a *agenda) release(stack **page) {
	p := *stack
	*stack, p.below, a.spare = p.below, a.spare, p
}

// push adds a step that costs that much more than the one last given out.
func (a *agenda) push(s step, cost int) {
	stack := &a.stacks[(a.now+cost)%horizon]
	if *stack == nil || (*stack).n == len(page{}.steps) {
		if a.spare == nil {
			a.spare = new(page)
		}
		p := a.spare
		a.spare, p.below, p.n, *stack = p.below, *stack, 0, p
	}
	top := *stack
	top.steps[top.n] = s
	top.n++
	a.steps++
}

// pop gives out the cheapest step. There must be one.
func (a *agenda) pop() step {
	for a.stacks[a.now%horizon] == nil {
		a.now++
	}
	stack := &a.stacks[a.now%horizon]
	top := *stack
	top.n--
	a.steps--
	if top.n == 0 {
		a.release(stack)
	}
	return top.steps[top.n]
}
