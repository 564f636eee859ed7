package memo

import (
	"math/rand/v2"
	"testing"
)

func TestMapAgreesWithBuiltIn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var m Map[Key, int]
	want := map[Key]int{}
	for i := range 20_000 {
		key := Key{1 + r.Uint64N(100), r.Uint64N(100)}
		value, present := want[key]
		if got := m.Get(key); (got != nil) != present || present && *got != value {
			t.Fatalf("step %d: Get(%v) is wrong", i, key)
		}
		m.Put(key, i)
		want[key] = i
	}
	if least := 24 * len(want); m.Bytes() < least || m.Bytes() > 4*least {
		t.Errorf("%d entries take %d bytes", len(want), m.Bytes())
	}
}
