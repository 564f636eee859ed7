package viewer

import (
	"context"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/lobby"
)

var errNoAction = fault.New("no-action", "there is no action {1}")

// Stay is a visitor's time at a table, in a seat or as a spectator. It is safe for concurrent use.
type Stay struct {
	session *lobby.Session
	visit   *lobby.Visit
}

// Sit goes to a game's table. The caller must Leave, or close the session.
func Sit(s *lobby.Session, id db.GameID) (*Stay, error) {
	visit, err := s.Tables().Visit(id)
	if err != nil {
		return nil, err
	}
	return &Stay{s, visit}, nil
}

// Leave leaves the table. The game goes on, or waits.
func (s *Stay) Leave() { s.visit.Leave() }

// Table is the table as it stands. It doesn't read the store.
func (s *Stay) Table() Table {
	snap := s.visit.Snapshot()
	seat, seated := s.visit.Seat()
	t := Table{
		Game: gameFrom(snap.Game, seat, seated), Revision: snap.Version, Match: snap.Match, Begun: snap.Begun(),
		Outlook: engine.Unknown, Back: snap.Back, Spectators: snap.Spectators, Chat: s.visit.Chat(),
		Deserted: !snap.Away[0].IsZero() && (!snap.BetweenPeople() || !snap.Away[1].IsZero()),
		Next:     snap.Next, Trouble: snap.Trouble, snap: snap, grace: s.visit.Grace(),
	}
	t.Traits.Target = snap.Match.Target // a round played on from a position is no match
	if seated && !snap.Over() && (snap.Solo || !s.session.Me().Settings.NoOutlook) {
		t.Outlook = snap.Outlook
	}
	t.Absence, t.nextAbsence = absence(s.visit, snap, time.Now())
	t.Actions = allowed(t)
	return t
}

// Play makes a move that was chosen at a Table.Revision. If the game has changed since, the move is refused.
func (s *Stay) Play(revision int, m games.Move) error { return s.visit.PlayAt(revision, m) }

// Do carries out an action that needs nothing more. One that is not allowed is refused with the reason.
func (s *Stay) Do(ctx context.Context, a Action) error {
	switch a {
	case Undo:
		return s.visit.Undo()
	case Restart:
		return s.visit.Restart()
	case GoBack:
		return s.visit.GoBack()
	case Claim:
		return s.visit.Claim()
	case Resign:
		return s.visit.Resign()
	case Rematch:
		return s.visit.Rematch(ctx)
	case TakeBack:
		return s.visit.AskTakeBack()
	case Grant, Refuse:
		return s.visit.AnswerTakeBack(a == Grant)
	case NewDeal:
		return s.visit.NewGame(ctx, s.visit.Snapshot().Level())
	default:
		return errNoAction.With(fault.Quote(string(a)))
	}
}

// Hint thinks for up to a second or so, and returns a good move.
func (s *Stay) Hint(ctx context.Context) (games.Move, error) { return s.visit.Hint(ctx) }

// ChangeLevel starts a new game against the computer.
func (s *Stay) ChangeLevel(ctx context.Context, level engine.Level) error {
	return s.visit.NewGame(ctx, level)
}

// Say adds a line to the chat.
func (s *Stay) Say(text string) error { return s.visit.Say(text) }

// Room is the chat, for reporting a line of it.
func (s *Stay) Room() lobby.Room { return s.visit.Room() }

// Neighbour is the person whom the viewer may want to mute or block: the opponent, or for a spectator whoever
// else spoke last. It doesn't read the store.
func (s *Stay) Neighbour() (p Player, found bool) {
	t, me := s.Table(), s.session.Me().ID
	if t.Seated {
		p = t.Opponent()
	}
	for _, line := range t.Chat {
		if !t.Seated && line.From != me {
			p = Speaker(line)
		}
	}
	return p, p.ID != 0 && p.ID != me
}
