package kit

import (
	"fmt"
	"strings"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/viewer"
)

// Title is a game with its options, as play takes them.
func Title(game games.Name, o games.Options, clock db.Clock) string {
	if clock.Timed() {
		return fmt.Sprint(game, " ", o, ", ", lobby.ClockName(clock))
	}
	return fmt.Sprint(game, " ", o)
}

// Players names players for people to read, with guests and programs marked. It leaves out an empty seat.
func Players(say viewer.Voice, players ...viewer.Player) string {
	var listed []string
	for _, p := range players {
		switch {
		case p.Name != "":
			listed = append(listed, say.Marked(p))
		case p.Handle() != "":
			listed = append(listed, p.Handle())
		}
	}
	return strings.Join(listed, " - ")
}

// Points is a score as the field of an answer. It is nil for a game that is not played for points.
func Points(game games.Name, score [2]int) *[2]int {
	if all.TraitsOf(game).Target == 0 {
		return nil
	}
	return &score
}

// FindOffer picks the newest offer that has the code, or the player, that args name. With no args any will do.
func FindOffer(offers []lobby.Offer, args []string) (lobby.Offer, bool) {
	for _, o := range offers {
		named := func(name string) bool { return len(args) == 0 || strings.EqualFold(name, args[0]) }
		if named(o.Code) || named(o.Name) || named(o.Challenged) {
			return o, true
		}
	}
	return lobby.Offer{}, false
}

// Ignore carries out mute, unmute, block or unblock.
func Ignore(s *lobby.Session, verb, name string) error {
	list, lifted := strings.CutPrefix(verb, "un")
	if list == "block" {
		return s.Account().Block(name, !lifted)
	}
	return s.Account().Mute(name, !lifted)
}
