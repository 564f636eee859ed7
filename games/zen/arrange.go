package zen

import (
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/internal/fault"
)

var errNotDealt = fault.New("zen-not-dealt", "tiles still to deal: {1}")

// gap stands for a tile that is still to be dealt. The Chinese set has no blank.
const gap games.Tile = 0

// DraftOf implements games.Arranger. A draft is the tile in each place of the table, the pairs last, with 00 for a gap.
func (Game) DraftOf(p games.Position) string {
	groups := slices.Clone(p.(*Position).groups)
	slices.SortStableFunc(groups, func(g, h Group) int { return h.Len() - g.Len() })
	var places []games.Tile
	for _, g := range groups {
		places = append(places, g.Tiles()...)
	}
	return games.FormatTiles(places)
}

// readDraft returns the tile in each place, and the tiles of the set that are in none.
func (v Variant) readDraft(draft string) (places, rest []games.Tile) {
	rest = v.Tiles()
	places = make([]games.Tile, len(rest))
	given, _ := games.ParseTiles(strings.TrimSpace(draft)) // a draft that can't be read is empty
	for i, t := range given[:min(len(given), len(places))] {
		if at := slices.Index(rest, t); at >= 0 {
			places[i], rest = t, slices.Delete(rest, at, at+1)
		}
	}
	return places, rest
}

// Arrange implements games.Arranger. A tile that is picked goes to the first gap, or from the table back to the rest.
func (Game) Arrange(o games.Options, draft string) games.Arrangement {
	v := Variant(o.Variant)
	places, rest := v.readDraft(draft)
	with := func(place int, t games.Tile) string {
		next := slices.Clone(places)
		next[place] = t
		return games.FormatTiles(next)
	}
	var pieces []games.Piece
	for i, t := range places {
		piece := games.Piece{Look: games.ChineseTilePiece, Tile: t, On: true, Next: with(i, gap)}
		if t == gap {
			piece.Look, piece.On = games.GapPiece, false
		}
		pieces = append(pieces, piece)
	}
	a := games.Arrangement{Trays: []games.Tray{{Title: "zen.arrange.table", Rows: inGroups(v, pieces)}}}

	if len(rest) == 0 {
		var groups []Group
		for _, tiles := range inGroups(v, places) {
			groups = append(groups, NewGroup(tiles...))
		}
		a.Prompt, a.Position = "zen.arrange.full", newPosition(v, Rules(o.Rules), groups)
		return a
	}
	// Every tile of the set keeps its place in the tray, so that none moves under the player's thumb.
	tray := games.Tray{Title: "zen.arrange.rest"}
	for _, t := range slices.Compact(v.Tiles()) {
		piece := games.Piece{Look: games.GapPiece, Next: games.FormatTiles(places)}
		if slices.Contains(rest, t) {
			piece = games.Piece{Look: games.ChineseTilePiece, Tile: t, On: true, Next: with(slices.Index(places, gap), t)}
		}
		tray.Rows = append(tray.Rows, []games.Piece{piece})
	}
	a.Trays, a.Prompt, a.Unready = append(a.Trays, tray), "zen.arrange.prompt", errNotDealt.With(len(rest))
	return a
}

// inGroups cuts what lies in the places of a table into its triplets, and then its pairs.
func inGroups[T any](v Variant, places []T) [][]T {
	triplets, _ := v.Shape()
	return slices.AppendSeq(slices.Collect(slices.Chunk(places[:3*triplets], 3)), slices.Chunk(places[3*triplets:], 2))
}
