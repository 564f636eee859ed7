package canvas

import "slices"

// Point is a cell, counted from 0 at the top left.
type Point struct{ X, Y int }

// Rect is a block of cells.
type Rect struct{ X, Y, W, H int }

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

func (r Rect) intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.X+r.W, s.X+s.W)-x), max(0, min(r.Y+r.H, s.Y+s.H)-y)}
}

// Zones remembers what was drawn where, so that a click can be traced to it after the grid is gone.
// Reset it at the start of each frame.
type Zones[T any] struct{ zones []zone[T] }

type zone[T any] struct {
	rect  Rect
	value T
}

// Reset forgets every zone.
func (z *Zones[T]) Reset() { z.zones = z.zones[:0] }

// Add makes the visible part of an area stand for a value.
func (z *Zones[T]) Add(a Area, value T) { z.zones = append(z.zones, zone[T]{a.clip, value}) }

// At returns the value of the latest zone that holds a point of the screen.
func (z *Zones[T]) At(p Point) (value T, ok bool) {
	for _, zone := range slices.Backward(z.zones) {
		if zone.rect.Contains(p) {
			return zone.value, true
		}
	}
	return value, false
}
