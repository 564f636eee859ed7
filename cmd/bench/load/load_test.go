package main

import (
	"testing"
	"time"
)

func TestPercentiles(t *testing.T) {
	var s series[int64]
	for n := range int64(250) {
		s.add(250 - n)
	}
	for p, want := range map[int]int64{50: 125, 99: 248, 100: 250} {
		if got := s.percentile(p); got != want {
			t.Errorf("p%d of 1 to 250 is %d, want %d", p, got, want)
		}
	}
}

func TestARunIsBounded(t *testing.T) {
	sound := bench{connections: 20, pressing: 10, experts: 10, idlers: 20, drops: 1, browsers: 2, pace: time.Second, phase: time.Minute, idleTime: time.Minute}
	if err := sound.validate([]string{"play", "drops"}); err != nil {
		t.Fatal(err)
	}
	for what, spoil := range map[string]func(*bench){
		"connections": func(b *bench) { b.connections = mostConnections + 1 },
		"idlers":      func(b *bench) { b.idlers = mostConnections + 1 },
		"players":     func(b *bench) { b.experts++ },
		"drops":       func(b *bench) { b.drops = mostDrops + 1 },
		"browsers":    func(b *bench) { b.browsers = mostConnections + 2 },
		"pace":        func(b *bench) { b.pace = 0 },
		"time":        func(b *bench) { b.phase = longestPhase + 1 },
	} {
		b := sound
		spoil(&b)
		if b.validate(nil) == nil {
			t.Errorf("too much is allowed of %s", what)
		}
	}
}
