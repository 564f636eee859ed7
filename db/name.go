package db

import (
	"slices"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// fold makes names that differ only in case or in width the same name.
func fold(name string) string { return cases.Fold().String(norm.NFKC.String(name)) }

func nameKey(name string) key { return key{}.text(fold(name)) }

// skeletons gives the shapes of a name, as Unicode's UTS 39 defines them. There are two, since case changes a
// shape: "OIga" looks like "Olga" as it is written, and "ОLGA" with a Cyrillic О does in small letters.
// The by-skeleton index holds these, so a new version of the confusables needs a migration that rebuilds it.
func skeletons(name string) []string {
	written := confusables.Skeleton(fold(confusables.Skeleton(norm.NFKC.String(name))))
	return slices.Compact([]string{written, confusables.Skeleton(fold(name))})
}

// LookAlike reports whether a reader could take one name for the other.
func LookAlike(a, b string) bool {
	shapes := skeletons(a)
	return slices.ContainsFunc(skeletons(b), func(shape string) bool { return slices.Contains(shapes, shape) })
}

func (p Player) nameEntries() []entry {
	entries := []entry{{byName, string(nameKey(p.Name))}}
	for _, shape := range skeletons(p.Name) {
		entries = append(entries, entry{bySkeleton, string(key{}.text(shape).number(uint64(p.ID)))})
	}
	return entries
}

// PlayerNamed returns the player of that name, in any letter case.
func (tx *Tx) PlayerNamed(name string) (Player, error) {
	return tx.playerAt(tx.bucket(byName).Get(nameKey(name)))
}

// PlayerLike returns a player, other than the one given, whose name looks like name.
func (tx *Tx) PlayerLike(name string, except PlayerID) (Player, error) {
	for _, shape := range skeletons(name) {
		for rowKey := range tx.ascend(bySkeleton, key{}.text(shape)) {
			if !slices.Equal(rowKey, except.key()) {
				return tx.playerAt(rowKey)
			}
		}
	}
	return Player{}, ErrNotFound
}
