package krot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boneyard/engine/internal/bit"
	"boneyard/games"
	rules "boneyard/games/krot"
)

func TestWeightsOfTheWrongSizeAreRefused(t *testing.T) {
	mustDecode(fitted)
	for _, weights := range [][]byte{nil, fitted[1:], fitted[:len(fitted)/2], slices.Concat(fitted, []byte{0, 0})} {
		func() {
			defer func() {
				want := fmt.Sprintf("weights.bin is refused: %d bytes", len(weights))
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			mustDecode(weights)
		}()
	}
}

// eachLayout calls f with random free cells, and a cell that is taken, on every board.
func eachLayout(f func(b *board, c cell, free cells)) {
	r := rand.New(rand.NewPCG(3, 0))
	for _, size := range rules.Boards() {
		b := newBoard(size)
		for range cases(300) {
			c := cell(r.IntN(size.Area()))
			free := b.all.without(only(c))
			for range r.IntN(size.Area()) {
				free = free.without(only(cell(r.IntN(size.Area()))))
			}
			f(b, c, free)
		}
	}
}

func TestWindowShowsTheCellsAroundAHalf(t *testing.T) {
	eachLayout(func(b *board, c cell, free cells) {
		at, seen := b.look(c, free)
		near, got := only(c), at
		for steps := 1; steps <= 3; steps++ {
			near, got = near.or(b.touching(near).and(free)), got|b.window.touching(got)&seen
			if got.count() != near.count() {
				t.Fatalf("%s, cell %d of %x: %d cells in %d steps, want %d", b.size, c, free, got.count(), steps, near.count())
			}
		}
	})
}

func TestSequelsAreThoseOfThePlacements(t *testing.T) {
	eachLayout(func(b *board, c cell, free cells) {
		if b.all.hi != 0 {
			return // the window hides a part of it
		}
		var want feature
		p := position{free: free, mine: tile(0, 1), last: move{half{c, 0}, half{offBoard, numbers}}, left: endless}
		for _, pl := range b.placements(&p, nil) {
			after := free.without(pl.move(1).cells())
			want |= 1 << (2*bit.Of(b.hasRoom(pl.near.cell, after)) + bit.Of(b.hasRoom(pl.far, after)))
		}
		at, seen := b.look(c, free)
		nears := b.window.beside(at)
		if first, second := b.window.followUps(nears, 0, seen), b.window.followUps(0, nears, seen); first != want<<4 || second != want {
			t.Fatalf("%s, cell %d of %x: got %b and %b, want %b", b.size, c, free, first, second, want)
		}
	})
}

func TestSqueezeIsTheFewestTiles(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 0))
	for range cases(500) {
		var hand tiles
		for range r.IntN(20) {
			hand |= tile(games.Pips(r.IntN(numbers)), games.Pips(r.IntN(numbers)))
		}
		among, want := pipSet(r.IntN(1<<numbers)), 3
		for rest := among; rest != 0; rest = rest.rest() {
			want = min(want, hand.holding(rest.first()))
		}
		if s := hand.scarce(); s.squeeze(among) != want {
			t.Fatalf("hand %x among %b: got %d, want %d", hand, among, s.squeeze(among), want)
		}
	}
}
