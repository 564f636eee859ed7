package domineering

import (
	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/lesson"
)

func placesSteps() []lesson.Step {
	return []lesson.Step{
		lesson.NewTask("places.place", "domineering 4x5 V", lesson.AnyMove),
		lesson.NewTask("places.take", "domineering 4x5 V", takeTwoPlaces),
		lesson.NewTask("places.outlast", "domineering 5x5 V e4e5 c1d1 e2e3 a2b2 d3d4 c2d2", lesson.Win),
	}
}

const countedWin = "domineering 5x5 V b1b2 b4c4 e3e4 d5e5 d1d2 a3b3"

func safePlacesSteps() []lesson.Step {
	counted := board.Example(countedWin).(*domineering.Position)
	winner, proven := counted.Counted()
	return []lesson.Step{
		lesson.NewTask("safe-places.make", "domineering 5x5 V", makeSafePlace),
		lesson.NewTask("safe-places.keep", "domineering 5x5 V c3c4 c2d2 e2e3 a4b4 b1b2 a3b3", lesson.Win).Aside(keys.ShiftTab),
		lesson.AboutPosition("safe-places.count", proven && winner == counted.Turn(), counted, nil),
		lesson.NewTask("safe-places.game", "domineering 4x4 V", lesson.Win),
	}
}

var (
	takeTwoPlaces = lesson.Goal{Miss: "lesson.miss.places", Judge: func(start, now games.Position) lesson.Verdict {
		before, after := start.(*domineering.Position), now.(*domineering.Position)
		return lesson.PassIf(before.Places(after.Mover())-after.Places(after.Mover()) == 2)
	}}

	makeSafePlace = lesson.Goal{Miss: "lesson.miss.safe", Judge: func(start, now games.Position) lesson.Verdict {
		before, after := start.(*domineering.Position), now.(*domineering.Position)
		return lesson.PassIf(len(after.SafePlaces(before.Mover())) > len(before.SafePlaces(before.Mover())))
	}}
)
