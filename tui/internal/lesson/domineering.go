package lesson

import (
	"boneyard/games/domineering"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/keys"
)

func placesSteps() []step {
	return []step{
		newTask("places.place", "domineering 4x5 V", anyMove),
		newTask("places.take", "domineering 4x5 V", takeTwoPlaces),
		newTask("places.outlast", "domineering 5x5 V e4e5 c1d1 e2e3 a2b2 d3d4 c2d2", win),
	}
}

const countedWin = "domineering 5x5 V b1b2 b4c4 e3e4 d5e5 d1d2 a3b3"

func safePlacesSteps() []step {
	counted := board.Example(countedWin).(*domineering.Position)
	winner, proven := counted.Counted()
	return []step{
		newTask("safe-places.make", "domineering 5x5 V", makeSafePlace),
		newTask("safe-places.keep", "domineering 5x5 V c3c4 c2d2 e2e3 a4b4 b1b2 a3b3", win).aside(keys.ShiftTab),
		newYesOrNo("safe-places.count", proven && winner == counted.Turn(), watch(counted, nil)),
		newTask("safe-places.game", "domineering 4x4 V", win),
	}
}
