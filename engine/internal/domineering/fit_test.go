//go:build generate

package domineering

import (
	"encoding/binary"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

var lessonCount = flag.Int("lessons", 80_000, "how many positions to fit the weights to")

// TestFit is the tool that writes weights.bin. It searches random positions with the weights that it finds
// there, which may be all zero, so a second run improves on a first.
func TestFit(t *testing.T) {
	school := teacher{t: t, r: seeded(11), w: newWorker(t, usual)}
	for len(school.lessons) < *lessonCount {
		school.playGame()
	}
	weights = [weightCount]float32{}
	t.Log("loss at a glance:", fit(school.lessons, school.r, func(c *choice) []term { return c.atAGlance() }))
	for i, twin := range twins {
		weights[i] = weights[twin]
	}
	t.Log("loss on a second look:", fit(school.lessons, school.r, func(c *choice) []term { return c.onASecondLook() }))

	var file []byte
	for _, w := range weights {
		file = binary.LittleEndian.AppendUint16(file, uint16(int16(math.Round(float64(w)*weightScale))))
	}
	if err := os.WriteFile("weights.bin", file, 0o644); err != nil {
		t.Fatal(err)
	}
}

// twins gives each weight the first of those that must equal it, because their patterns are mirror images.
var twins = func() (first [weightCount]int) {
	for i := range first {
		first[i] = i
		if i < alongAt {
			across := mirror(i, true)
			first[i] = min(i, across, mirror(i, false), mirror(across, false))
		}
	}
	return first
}()

// mirror flips the pattern with that index upside down, or else left to right.
func mirror(index int, upsideDown bool) int {
	var marks [5][6]byte
	var patterns uint64
	free := index
	for r, line := range masks[index>>maskBits] {
		for c := range line {
			toRow, toCol := r, 5-c
			if upsideDown {
				toRow, toCol = 4-r, c
			}
			marks[toRow][toCol] = line[c]
			if line[c] == '#' {
				patterns, free = patterns|gather[toRow][free&1<<toCol], free>>1
			}
		}
	}
	var mask [5]string
	for r := range mask {
		mask[r] = string(marks[r][:])
	}
	m := slices.Index(masks[:], mask)
	return m<<maskBits + int(patterns>>(m*maskBits)&(1<<maskBits-1))
}

// term is a feature and the index of its weight.
type term struct {
	index int
	x     float32
}

func appendTerms(terms []term, at int, features []float32) []term {
	for i, x := range features {
		terms = append(terms, term{at + i, x})
	}
	return terms
}

func (c *choice) atAGlance() []term {
	terms := appendTerms(make([]term, 0, 12), c.glance.gainsAt, c.glance.gains[:])
	for _, i := range c.glance.traits {
		terms = append(terms, term{twins[i], 1})
	}
	return terms
}

func (c *choice) onASecondLook() []term {
	if !c.tried {
		return nil
	}
	l := c.look
	l[0] = lookInto(new(node), c.glance.rating())[0]
	return appendTerms(nil, lookAt, l[:])
}

// fit trains a softmax over the choices of each lesson that have terms, with AdaGrad,
// and returns the mean cross-entropy of the last pass.
func fit(lessons []lesson, r *rand.Rand, termsOf func(*choice) []term) (loss float64) {
	const passes, rate, damping = 6, 0.1, 0.3
	var squares [weightCount]float64
	for range passes {
		r.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
		loss = 0
		count := 0
		for _, l := range lessons {
			gradient, entropy := l.gradient(termsOf)
			for _, g := range gradient {
				squares[g.index] += float64(g.x * g.x)
				weights[g.index] += g.x * float32(rate/math.Sqrt(squares[g.index]+damping))
			}
			if gradient != nil {
				loss, count = loss+entropy, count+1
			}
		}
		loss /= float64(count)
	}
	return loss
}

func (l lesson) gradient(termsOf func(*choice) []term) (gradient []term, entropy float64) {
	terms, odds := make([][]term, len(l)), make([]float64, len(l))
	var allOdds, allMerit float64
	for i := range l {
		terms[i] = termsOf(&l[i])
		if terms[i] == nil {
			continue
		}
		var rating float32
		for _, t := range terms[i] {
			rating += t.x * weights[t.index]
		}
		odds[i] = math.Exp(float64(rating))
		allOdds, allMerit = allOdds+odds[i], allMerit+l[i].merit
	}
	if allMerit == 0 {
		return nil, 0
	}
	for i := range l {
		if terms[i] == nil {
			continue
		}
		want, got := l[i].merit/allMerit, odds[i]/allOdds
		entropy -= want * math.Log(got)
		for _, t := range terms[i] {
			at := slices.IndexFunc(gradient, func(g term) bool { return g.index == t.index })
			if at < 0 {
				at, gradient = len(gradient), append(gradient, term{index: t.index})
			}
			gradient[at].x += float32(want-got) * t.x
		}
	}
	return gradient, entropy
}
