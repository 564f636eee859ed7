package domineering

import "boneyard/engine/internal/domineering/cgt"

// worker is one thread of the solver: a depth-first proof search whose leaves are decided by examine.
type worker struct {
	*weights
	table *table
	job   *job

	appraiser
	// slicers has one for each view, by the turn of its grid.
	slicers [2]slicer
	// memory is the most bytes that the appraiser may take.
	memory int
	// limits grow with the work, up to those for maxPatch. forecast is the log of the work that the root looks to need.
	limits   limits
	maxPatch int
	forecast float32

	// scratch is a node for brief use.
	root, scratch node
	// frames has the memory for each depth. Those before depth are the nodes that are being searched.
	frames []*frame
	depth  int

	// nodes is the nodes not yet reported to the job, and examined counts those that were ever examined.
	nodes, examined, ticks uint64
	// searched, if set, is told the result of each search and its work. The weights are fitted to that.
	searched func(n *node, win bool, work uint64)
}

func (w *worker) slicer(g *grid) *slicer { return &w.slicers[g.turn&1] }

// face readies the worker for the two views of a grid.
func (w *worker) face(g *grid) {
	for _, g := range []*grid{g, g.turned} {
		if s := w.slicer(g); s.grid != g {
			*s = newSlicer(g, &w.appraiser)
		}
	}
}

// The limit on a patch stays between these. Outside them it costs about as much as it saves.
const smallestPatch, largestPatch = 15, 28

// allow sets the appraiser's memory. Each further edge of a piece takes about half as much again.
func (w *worker) allow(memory int) {
	w.memory, w.maxPatch = memory, int(min(largestPatch, 18+2.6*log(float32(memory)/(16<<20))))
}

// adapt suits the limits to the work, done or expected. A long proof uses each value so often that larger pieces pay.
// Beyond 22 edges the gain is smaller, so the limit grows half as fast.
func (w *worker) adapt() {
	work := max(w.forecast, log(float32(w.examined+1)))
	patch := min(int(max(smallestPatch, min(10+work, 16+work/2))), w.maxPatch)
	w.limits = limits{band: patch + 6, patch: patch}
}

// frame is the memory for a depth.
func (w *worker) frame(depth int) *frame {
	for len(w.frames) <= depth {
		w.frames = append(w.frames, newFrame())
	}
	return w.frames[depth]
}

// enter starts on the moves of a node. No region is half appraised at this point,
// so it is here that an appraiser which has outgrown its memory is emptied.
func (w *worker) enter(n *node) *frame {
	w.tick()
	if w.bytes() > w.memory {
		w.appraiser = appraiser{tick: w.appraiser.tick, Store: cgt.Store{Nodes: w.Nodes}}
		// Values that are kept would keep the old store in memory.
		clear(w.slicers[0].sets.entries)
		clear(w.slicers[1].sets.entries)
	}
	f := w.frame(w.depth)
	f.node, f.plans, f.start = n, f.plans[:0], w.examined
	w.depth++
	w.job.mark(n, 1)
	return f
}

func (w *worker) leave() {
	w.depth--
	w.job.mark(w.frames[w.depth].node, -1)
}
