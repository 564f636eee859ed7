package lobby

import "boneyard/db"

// EventKind says what an Event tells.
type EventKind uint8

// The kinds of event.
const (
	// Paired tells that an offer of the session's has become the Game, or that the tournament whose code is Text has
	// a Game for the player. The session should sit down.
	Paired EventKind = iota
	// Challenged tells that the player Name has made a challenge; see Session.Challenges.
	Challenged
	// Declined tells that the player Name won't take up the session's challenge.
	Declined
	// Withdrawn tells that the session's offer is gone, because of Err.
	Withdrawn
	// Announced carries an admin's Text.
	Announced
	// YourTurn tells that the player Name has moved in a Game at which the player is not sitting.
	YourTurn
	// Consulted tells that the player's question to the solver was about their own Game, or with none about today's
	// challenge, so that a win there no longer counts.
	Consulted
	// Deferred tells that the player Name will answer the challenge later.
	Deferred
)

// Event is something that has happened to a session.
type Event struct {
	Kind EventKind
	Game db.GameID
	Name string
	Text string
	Err  error
}

// maxEvents bounds the events of a session that doesn't read them. The oldest are dropped.
const maxEvents = 32

// Events returns what has happened since the last call.
func (s *Session) Events() []Event {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	events := s.events
	s.events = nil
	return events
}

// tell needs the lobby's lock.
func (s *Session) tell(e Event) {
	s.events = appendBounded(s.events, e, maxEvents)
	s.revision.Add(1)
	s.wake()
}

// wake signals each of a player's sessions. It needs the lobby's lock.
func (l *Lobby) wake(id db.PlayerID) {
	if m := l.members[id]; m != nil {
		m.wake()
	}
}

// tell sends an event to each of a player's sessions. It needs the lobby's lock.
func (l *Lobby) tell(id db.PlayerID, e Event) {
	if m := l.members[id]; m != nil {
		for _, s := range m.sessions {
			s.tell(e)
		}
	}
}

// appendBounded returns a new slice of the last items, so that earlier readers keep theirs.
func appendBounded[T any](items []T, item T, limit int) []T {
	kept := items[max(0, len(items)+1-limit):]
	return append(kept[:len(kept):len(kept)], item)
}
