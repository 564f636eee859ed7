package krot_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/games/krot"
)

func TestTouchingRule(t *testing.T) {
	for move, want := range map[string]error{
		"61@c4b4": nil, "61@d3e3": nil, "52@g4f4": nil,
		"61@c3b3": krot.ErrNoTouch, "61@b4c4": krot.ErrNoMatch, "61@f4g4": krot.ErrNoMatch,
	} {
		if _, err := all.Parse("krot 7x8 62/52,61 62@d4e4 " + move); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", move, err, want)
		}
	}
}

func TestRoundsEnd(t *testing.T) {
	const teaching = "krot 3x6 00,10,22/11,20,21 "
	for record, want := range map[string]games.Outcome{
		"krot 7x8 11/00,20,22,30,32,33,40,42,43,44,50,52,53,54 11@a1a2": {Over: true, Winner: games.First, Points: 14},
		"krot 7x8 full/full 53@f6f7 52@g6h6 51@g7h7":                    {Over: true, Winner: games.First, Points: 27},
		"krot 2x2 10/11 10@a1a2 11@b1b2":                                {Over: true, Winner: games.Second},
		teaching + "10@a1b1 11@a2a3":                                    {Over: true, Winner: games.Second, Points: 2},
		teaching + "22@b1b2 21@a2a1":                                    {Over: true, Winner: games.Second, Points: 2},
		teaching + "22@a1a2 20@b1b2 10@a3b3":                            {Over: true, Winner: games.First, Points: 2},
		teaching + "00@c2d2":                                            {},
	} {
		p, err := all.Parse(record)
		if err != nil {
			t.Fatal(err)
		}
		if got := p.Outcome(); got != want {
			t.Errorf("%s: %+v, want %+v", record, got, want)
		}
	}
}

func TestDeals(t *testing.T) {
	for _, size := range krot.Boards() {
		p := krot.Game{}.Deal(games.Options{Size: size}, 0, rand.New(rand.NewPCG(1, 1))).(*krot.Position)
		a, b := p.Hand(games.First), p.Hand(games.Second)
		if a.Len() != b.Len() || a.Len() != map[int]int{18: 3, 56: 14, 112: 28}[size.Area()] || a != krot.Full && a&b != 0 {
			t.Errorf("bad deal: %s", p.Record())
		}
		if size.Area() == 18 && (a|b).String() != "00,10,11,20,21,22" {
			t.Errorf("bad teaching deal: %s", p.Record())
		}
	}
}

func TestMatchGoesToFifteen(t *testing.T) {
	won, err := all.Parse("krot 7x8 11/00,20,22,30,32,33,40,42 11@a1a2")
	if err != nil {
		t.Fatal(err)
	}
	m := games.Match{Target: krot.MatchPoints, Starter: 1, Rounds: []games.Position{won}}.Next(won)
	if _, over := m.Winner(); over || m.Points() != [2]int{8, 8} {
		t.Fatalf("after a round each: %v, over %v", m.Points(), over)
	}
	if turn := m.Next(won.Start()).Turn(); turn != 1 {
		t.Errorf("seat %d starts the third round, want 1", turn)
	}
	m = m.Next(won)
	if winner, over := m.Winner(); !over || winner != 1 || m.Points() != [2]int{8, 16} {
		t.Errorf("after three rounds: %v, winner %d, over %v", m.Points(), winner, over)
	}
}
