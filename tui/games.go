package tui

// Each game registers its view and its lessons when it is imported.
import (
	_ "boneyard/tui/internal/game/domineering" // Domineering
	_ "boneyard/tui/internal/game/guan"        // Guo Wu Guan
	_ "boneyard/tui/internal/game/krot"        // Krot
	_ "boneyard/tui/internal/game/zen"         // Zen
)
