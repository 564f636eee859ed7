package db

import (
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"boneyard/games"
)

var writeFormat = flag.Bool("write-format", false, "add a store in today's format to testdata, if there is none")

// contents is what every store in testdata holds. It uses every stored field: when a later format adds one,
// the older stores must still give all of this.
type contents struct {
	Players   []Player
	Games     []Game
	Rivalries []Rivalry
	Offers    []Offer
	Daily     Daily
}

const sampleDay Day = "2026-03-01"

func sample() contents {
	const deal = "zen ten classic 11,22,66 33,44,55 21,31,41 32,42,43 51,52,53 54,61,62 63,64,65 11,22,31 33,44,51 55,61,64 65,66"
	at := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	tally := Tally{Won: 3, Lost: 2, Points: 40, FewestMoves: 9, Fastest: time.Minute}
	size := games.Options{Size: games.Size{Rows: 3, Cols: 6}}
	slow := Clock{Base: 72 * time.Hour, Increment: time.Second, Correspondence: true}
	return contents{
		Players: []Player{{
			ID: 1, Name: "Олена", Keys: []Fingerprint{"SHA256:a", "SHA256:b"}, Created: at, Muted: []PlayerID{2}, Blocked: []PlayerID{3},
			Settings: Settings{Language: "uk", Theme: "dark", Colours: "16", ASCII: "on", Digits: true, Chinese: true, Bell: true, NoOutlook: true},
			Careers: map[games.Name]Career{"krot": {
				Tallies: map[string]Tally{People: tally, "hard": tally}, Unaided: tally, ComputerStarts: true,
				Rating: Rating{Value: 1662.3, Deviation: 290.3, Volatility: 0.06, Games: 1, Updated: at, History: []int{1662}},
			}},
			Daily: DailyProgress{
				Day: sampleDay, Streak: 2, BestStreak: 5, LastSolved: sampleDay,
				Attempts: map[games.Name]Attempt{"zen": {Solved: true, Game: 3}, "krot": {Tries: 2, Revealed: true}},
			},
			Learning: Learning{Lessons: []string{"krot-touch"}, Puzzles: 7},
		}, {ID: 2, Name: "bob", Keys: []Fingerprint{"SHA256:c"}, Banned: true, Created: at}, {ID: 3, Name: "guest3", Guest: true, Created: at}},
		Games: []Game{{
			ID: 3, Name: "zen", Options: games.Options{Variant: "ten", Rules: "classic"}, Seats: [2]Seat{{Player: 1}},
			Records: []string{deal + " 1:66/2:33"}, Started: at, Changed: at, Ending: Resigned, Winner: 1,
			Solitaire: Solitaire{Par: 9, Shortest: true, Difficulty: "easy", Moves: 3, Undos: 2, Time: time.Minute, Day: sampleDay},
		}, {
			ID: 2, Name: "domineering", Options: size, Seats: [2]Seat{{Player: 1}, {Level: "master"}}, Starter: 1,
			Records: []string{"domineering 3x6 H a1b1"}, Started: at, Changed: at, Unscored: true, FromRecord: true, Given: 1, Hints: 1, TakeBacks: 2,
		}, {
			ID: 1, Name: "krot", Options: size, Seats: [2]Seat{{Player: 1, Rating: 1500, Provisional: true, Gain: 162}, {Player: 3, Guest: true}},
			Records: []string{"krot 3x6 00,10,22/11,20,21 10@a1b1 11@a2a3", "krot 3x6 00,10,11/20,21,22"}, Turn: 1, Points: [2]int{0, 2},
			Code: "den", Clock: slow, Left: [2]time.Duration{time.Hour, 2 * time.Hour}, Started: at, Changed: at, Rated: true,
		}},
		Rivalries: []Rivalry{{Opponent: 2, Game: "krot", Won: 3, Lost: 2, Started: true}},
		Offers:    []Offer{{Code: "lair", Maker: 1, Game: "krot", Options: size, Clock: slow, Public: true, Invited: 2, Made: at}},
		Daily:     Daily{Record: deal, Answer: "1:66/2:33", Par: 9, Shortest: true},
	}
}

func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	if *writeFormat {
		writeSample(t, fmt.Sprintf("testdata/v%d.db.gz", len(migrations)))
	}
	for version := 1; version <= len(migrations); version++ {
		path := filepath.Join(t.TempDir(), "store")
		unpack(t, fmt.Sprintf("testdata/v%d.db.gz", version), path)
		s, err := Open(path)
		must(t, err)
		var got contents
		must(t, s.View(func(tx *Tx) error {
			got = readSample(t, tx)
			return nil
		}))
		must(t, s.Close())
		if !reflect.DeepEqual(got, sample()) {
			text, _ := json.MarshalIndent(got, "", " ")
			t.Errorf("version %d gives %s", version, text)
		}
		_, err = Check(path)
		must(t, err)
	}
}

func readSample(t *testing.T, tx *Tx) (c contents) {
	t.Helper()
	for _, want := range sample().Players {
		p, err := tx.PlayerNamed(want.Name)
		must(t, err)
		c.Players = append(c.Players, p)
	}
	var err error
	c.Games, err = tx.GamesOf(1, 0, everything)
	must(t, err)
	for i := range c.Games {
		c.Games[i].Seats[0].Name, c.Games[i].Seats[1].Name = "", ""
	}
	rivalry, _, err := tx.Rivalry(1, 2, "krot")
	must(t, err)
	c.Rivalries = []Rivalry{rivalry}
	c.Offers, err = tx.Offers()
	must(t, err)
	c.Daily, err = tx.Daily(sampleDay, "zen")
	must(t, err)
	return c
}

func unpack(t *testing.T, from, to string) {
	t.Helper()
	f, err := os.Open(from)
	must(t, err)
	defer f.Close()
	r, err := gzip.NewReader(f)
	must(t, err)
	data, err := io.ReadAll(r)
	must(t, err)
	must(t, os.WriteFile(to, data, 0o600))
}

func writeSample(t *testing.T, path string) {
	t.Helper()
	s, c := open(t), sample()
	must(t, s.Update(func(tx *Tx) error {
		for i := range 3 {
			_, err := tx.NewPlayerID()
			must(t, err)
			_, err = tx.NewGameID()
			must(t, err)
			must(t, tx.PutPlayer(c.Players[i]))
			must(t, tx.PutGame(c.Games[i]))
		}
		must(t, tx.PutRivalry(1, c.Rivalries[0]))
		must(t, tx.PutOffer(c.Offers[0]))
		return tx.PutDaily(sampleDay, "zen", c.Daily)
	}))
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	must(t, err)
	w := gzip.NewWriter(f)
	must(t, s.Backup(w))
	must(t, w.Close())
	must(t, f.Close())
}
