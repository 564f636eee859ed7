package krot

import "boneyard/engine/internal/krot/nnet"

// feature is a row of the weights. Features describe one half of a tile that we have just laid, and that they must
// answer. Those of its cell and those of its number are summed apart, so each sum serves many moves.
type feature = nnet.Feature

// The first row of each kind of feature.
const (
	slotRows     feature = 0
	followUpRows         = slotRows + 7*10
	roomRows             = followUpRows + 16*16
	nearRows             = roomRows + 10
	middleRows           = nearRows + 20*4
	openRows             = middleRows + 20*4
	regionRows           = openRows + 31
	colourRows           = regionRows + 48
	stageRows            = colourRows + 21*21
	numberRows           = stageRows + 16*2
	featureCount         = numberRows + 4*6*6*3*squeezes
)

// squeezes is the number of neighbouring rows of a number that differ only in the squeeze on either player.
const squeezes = 4 * 4
