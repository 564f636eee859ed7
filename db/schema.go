package db

import (
	"encoding/binary"
	"fmt"
)

// bucket names a table or an index. Numbers in keys are 8 bytes, big-endian, and texts end in a zero byte.
// A value is a CRC-32 and then JSON.
type bucket string

// Tables.
const (
	meta      bucket = "meta"      // "version" -> the number of migrations applied; "uptime" -> Uptime
	players   bucket = "players"   // player -> Player
	gameRows  bucket = "games"     // game -> Game
	rivalries bucket = "rivalries" // player, opponent, game's name -> Rivalry
	offers    bucket = "offers"    // code -> Offer
	dailies   bucket = "dailies"   // day, game's name -> Daily

	tournaments     bucket = "tournaments"      // tournament -> Tournament
	tournamentCodes bucket = "tournament-codes" // code -> tournament
	bouts           bucket = "bouts"            // tournament, number -> Bout
	news            bucket = "news"             // number -> News
	complaints      bucket = "complaints"       // number -> Complaint
)

// Indexes. Each entry follows from one row of a table, and has the id of that row as its value.
const (
	byName        bucket = "by-name"        // folded name
	bySkeleton    bucket = "by-skeleton"    // shape of the name, player
	byKey         bucket = "by-key"         // fingerprint; or an empty text, and a guest's code
	guests        bucket = "guests"         // player
	ranks         bucket = "ranks"          // leaderboard, trust, inverted score, player
	byPlayer      bucket = "by-player"      // player, game
	unfinished    bucket = "unfinished"     // player, game
	clocked       bucket = "clocked"        // game: unfinished, with a clock
	dailyResults  bucket = "daily-results"  // day, game's name, moves, time, game
	puzzleResults bucket = "puzzle-results" // day, game's name, tries, time, player
)

var (
	tables  = []bucket{meta, players, gameRows, rivalries, offers, dailies, tournaments, tournamentCodes, bouts, news, complaints}
	indexes = []bucket{byName, bySkeleton, byKey, guests, ranks, byPlayer, unfinished, clocked, dailyResults, puzzleResults}
)

var versionKey = key{}.text("version")

func (tx *Tx) version() (int, error) {
	if tx.bucket(meta) == nil {
		if name, _ := tx.bolt.Cursor().First(); name != nil {
			return 0, fmt.Errorf("%w: it is a bbolt file of some other program", ErrDamaged)
		}
		return 0, nil
	}
	version, err := get[int](tx, meta, versionKey)
	switch {
	case err != nil || version < 1:
		return 0, fmt.Errorf("%w: it has no version", ErrDamaged)
	case version > len(migrations):
		return 0, fmt.Errorf("%w (its version is %d, and this one reads up to %d)", ErrNewer, version, len(migrations))
	}
	return version, nil
}

// key builds a key part by part. Keys that share their first parts sort together.
type key []byte

func (k key) number(n uint64) key { return binary.BigEndian.AppendUint64(k[:len(k):len(k)], n) }

func (k key) text(s string) key { return append(append(k[:len(k):len(k)], s...), 0) }
