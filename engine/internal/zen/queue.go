package zen

// queue hands out the nodes of a table by rank, lowest first, and the newest first among equals.
type queue struct {
	table  *table
	heads  []node
	lowest int
	len    int
}

func (q *queue) push(n node, rank int) {
	for rank >= len(q.heads) {
		q.heads = append(q.heads, noNode)
	}
	q.table.at(n).next, q.heads[rank] = q.heads[rank], n
	q.lowest = min(q.lowest, rank)
	q.len++
}

// rank is that of the next node. The queue must not be empty.
func (q *queue) rank() int {
	for q.heads[q.lowest] == noNode {
		q.lowest++
	}
	return q.lowest
}

// pop takes the next node. The queue must not be empty.
func (q *queue) pop() node {
	head := &q.heads[q.rank()]
	n := *head
	*head = q.table.at(n).next
	q.len--
	return n
}
