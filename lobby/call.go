package lobby

import (
	"crypto/rand"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/games"
)

// Caller reaches players who are not connected.
type Caller interface {
	// Call must return at once, and may drop what it can't deliver.
	Call(Call)
	// Address is the URL at which a player subscribes to a topic.
	Address(topic string) string
}

// CallKind says why a player is called.
type CallKind string

// The kinds of call.
const (
	MoveCall       CallKind = "move"
	ChallengeCall  CallKind = "challenge"
	TournamentCall CallKind = "tournament"
)

// Call is a message to a player who has asked for them. There is at most one for a turn.
type Call struct {
	Kind CallKind
	// Topic is the player's secret, and Language their setting.
	Topic, Language string
	// Name is the opponent's, or the tournament's. Bot is set if the opponent is a program.
	Name string
	Bot  bool
	Game games.Name
	// ID is the game of a move, and Code that of a challenge or a tournament.
	ID   db.GameID
	Code string
	// Format and At are a tournament's.
	Format db.Format
	At     time.Time
}

// call reads the player on a goroutine of its own, so that it can't delay a move. The caller must be one that may spawn.
func (l *Lobby) call(id db.PlayerID, c Call) {
	if l.cfg.Caller == nil {
		return
	}
	l.spawn(func() {
		if p, err := l.player(id); err == nil && p.Topic != "" && !p.Banned {
			c.Topic, c.Language = p.Topic, p.Settings.Language
			l.cfg.Caller.Call(c)
		}
	})
}

// CanBeCalled reports whether this server has a way to call players.
func (a Account) CanBeCalled() bool { return a.lobby.cfg.Caller != nil }

// CallAddress is the secret URL at which the player subscribes to their calls. It is empty while those are off.
func (a Account) CallAddress() string {
	topic := a.session.Me().Topic
	if topic == "" || !a.CanBeCalled() {
		return ""
	}
	return a.lobby.cfg.Caller.Address(topic)
}

// SetCalls gives the player a secret db.Player.Topic, on which they are then called, or takes it away.
// Turning calls off and on again gives a new one.
func (a Account) SetCalls(on bool) error {
	switch {
	case on && !a.CanBeCalled():
		return ErrNoCaller
	case on && a.session.Me().Guest:
		return ErrGuest
	}
	return a.lobby.changePlayer(a.session.Me().ID, func(p *db.Player) error {
		if !on {
			p.Topic = ""
		} else if p.Topic == "" {
			p.Topic = "boneyard-" + strings.ToLower(rand.Text())
		}
		return nil
	})
}
