package search

import (
	"io"

	"boneyard/games"
)

// Saver is a Thinker whose search can be written to a file, and taken up again by another process.
//
// Its methods are called between searches, never during one. The caller frames the bytes and checks them: Restore
// gets only what Save wrote at the same Version, undamaged, for the same position and the same Points, Shortest and
// NoBook. WriteAll and ReadAll do the encoding.
type Saver interface {
	// Version must grow whenever saved bytes come to mean something else, or a fault in the proofs is mended.
	// A change to the fields of a saved type needs no new version, since ReadAll sees it.
	Version() int
	// Save writes what the last Solve, which was stopped, has learned. It changes nothing, and copies no table.
	// What is cheap to work out again may be left out.
	Save(w io.Writer) error
	// Restore reads that into a new thinker, whose next call is Solve with p and q. The threads and the memory may
	// differ from those of the thinker that saved. So save proofs and not slots, store each as the search would,
	// and drop the cheapest if they don't fit.
	Restore(r io.Reader, p games.Position, q Query) error
}
