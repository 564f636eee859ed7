package lobby

import (
	"context"
	"io"
	"iter"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

// The methods in this file are short for those of a session's services. New code calls the services.

// Rename is Account.Rename.
func (s *Session) Rename(name string) error { return s.Account().Rename(name) }

// ChangeSettings is Account.ChangeSettings.
func (s *Session) ChangeSettings(f func(*db.Settings)) error { return s.Account().ChangeSettings(f) }

// ChangeLearning is Account.ChangeLearning.
func (s *Session) ChangeLearning(f func(*db.Learning)) error { return s.Account().ChangeLearning(f) }

// Export is Account.Export.
func (s *Session) Export(w io.Writer) error { return s.Account().Export(w) }

// Delete is Account.Delete.
func (s *Session) Delete() error { return s.Account().Delete() }

// LinkCode is Account.LinkCode.
func (s *Session) LinkCode() (string, error) { return s.Account().LinkCode() }

// Link is Account.Link.
func (s *Session) Link(code string, discard bool) error { return s.Account().Link(code, discard) }

// RemoveKey is Account.RemoveKey.
func (s *Session) RemoveKey(key db.Fingerprint) error { return s.Account().RemoveKey(key) }

// Mute is Account.Mute.
func (s *Session) Mute(name string, on bool) error { return s.Account().Mute(name, on) }

// Block is Account.Block.
func (s *Session) Block(name string, on bool) error { return s.Account().Block(name, on) }

// Names is Account.Names.
func (s *Session) Names(ids []db.PlayerID) ([]string, error) { return s.Account().Names(ids) }

// Play is Pairing.Play.
func (s *Session) Play(ctx context.Context, r Request) (db.GameID, error) {
	return s.Pairing().Play(ctx, r)
}

// Offers is Pairing.Offers.
func (s *Session) Offers() []Offer { return s.Pairing().Offers() }

// Challenges is Pairing.Challenges.
func (s *Session) Challenges() []Offer { return s.Pairing().Challenges() }

// Cancel is Pairing.Cancel.
func (s *Session) Cancel(code string) error { return s.Pairing().Cancel(code) }

// Overview is Pairing.Overview.
func (s *Session) Overview() *Overview { return s.Pairing().Overview() }

// Browse is Pairing.Browse.
func (s *Session) Browse(on bool) { s.Pairing().Browse(on) }

// Visit is Tables.Visit.
func (s *Session) Visit(id db.GameID) (*Visit, error) { return s.Tables().Visit(id) }

// Unfinished is Tables.Unfinished.
func (s *Session) Unfinished() ([]db.Game, error) { return s.Tables().Unfinished() }

// Latest is Tables.Latest.
func (s *Session) Latest() (db.GameID, error) { return s.Tables().Latest() }

// Games is Tables.Games.
func (s *Session) Games(player db.PlayerID, before db.GameID, limit int) ([]db.Game, error) {
	return s.Tables().Games(player, before, limit)
}

// Game is Tables.Game.
func (s *Session) Game(id db.GameID) (db.Game, error) { return s.Tables().Game(id) }

// Featured is Tables.Featured.
func (s *Session) Featured() (id db.GameID, live bool, err error) { return s.Tables().Featured() }

// SetPace is Tables.SetPace.
func (s *Session) SetPace(d time.Duration) { s.Tables().SetPace(d) }

// Profile is Boards.Profile.
func (s *Session) Profile(name string) (Profile, error) { return s.Boards().Profile(name) }

// Top is Boards.Top.
func (s *Session) Top(b db.Leaderboard, limit int) ([]db.Standing, error) {
	return s.Boards().Top(b, limit)
}

// DailyResults is Boards.Daily for the first game that has a daily deal.
func (s *Session) DailyResults(limit int) ([]db.Game, error) {
	return s.Boards().Daily(all.With(games.DailyDeal)[0].Name(), limit)
}

// Review is Study.Review.
func (s *Session) Review(ctx context.Context, p games.Position) iter.Seq2[int, engine.Remark] {
	return s.Study().Review(ctx, p)
}

// Solve is Study.Solve.
func (s *Session) Solve(ctx context.Context, p games.Position, q engine.Query) engine.Solution {
	return s.Study().Solve(ctx, p, q)
}

// Puzzle is Study.Puzzle.
func (s *Session) Puzzle(ctx context.Context, name games.Name) (*Puzzle, error) {
	return s.Study().Puzzle(ctx, name)
}

// DailyPuzzle is Study.DailyPuzzle.
func (s *Session) DailyPuzzle(ctx context.Context, name games.Name) (*Puzzle, error) {
	return s.Study().DailyPuzzle(ctx, name)
}

// DailyDeal is Study.DailyDeal.
func (s *Session) DailyDeal(ctx context.Context, name games.Name) (db.GameID, error) {
	return s.Study().DailyDeal(ctx, name)
}
