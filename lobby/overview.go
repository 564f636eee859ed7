package lobby

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"boneyard/db"
)

// Overview is what a player may see of the lobby. It never changes, and a new one is a new pointer.
// Its lists are cut to a length that people will read, so that showing it costs the same in a crowd.
type Overview struct {
	// Online and Playing count the players and the live tables.
	Online, Playing int
	// Players has those who are free first, and otherwise goes by name.
	Players []Presence
	// Offers has the oldest first. One that isn't public shows without its code, and challenges don't show.
	Offers []Offer
	// Live has the best games to watch first. Its snapshots are not renewed on every move. A go at a daily deal
	// is not among them, since it would give the deal away.
	Live []*Snapshot

	made time.Time
	// blocks has the blocks that the players on show have made.
	blocks map[db.PlayerID][]db.PlayerID
}

// Presence is a player who is online.
type Presence struct {
	// Player has no keys, settings or lists.
	Player  *db.Player
	Playing bool
}

const overviewRows = 100

// Overview returns the lobby as it stands, less the players on the other side of a block. In a crowd it may be a
// moment behind.
func (p Pairing) Overview() *Overview {
	const crowd = 100
	l, s := p.lobby, p.session
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.overview == nil || l.stale && (len(l.members) < crowd || time.Since(l.overview.made) > time.Second) {
		l.survey()
	}
	if s.shownOf != l.overview {
		s.shown, s.shownOf = l.overview.seenBy(s.member().player.Load()), l.overview
	}
	return s.shown
}

func (o *Overview) seenBy(me *db.Player) *Overview {
	hidden := slices.Clone(me.Blocked)
	for blocker, blocked := range o.blocks {
		if slices.Contains(blocked, me.ID) {
			hidden = append(hidden, blocker)
		}
	}
	if len(hidden) == 0 {
		return o
	}
	seen := *o
	seen.Players = slices.DeleteFunc(slices.Clone(o.Players), func(p Presence) bool { return slices.Contains(hidden, p.Player.ID) })
	seen.Offers = slices.DeleteFunc(slices.Clone(o.Offers), func(o Offer) bool { return slices.Contains(hidden, o.Maker) })
	seen.Live = slices.DeleteFunc(slices.Clone(o.Live), func(s *Snapshot) bool {
		return slices.Contains(hidden, s.Seats[0].Player) || slices.Contains(hidden, s.Seats[1].Player)
	})
	seen.Online -= len(o.Players) - len(seen.Players)
	seen.Playing -= len(o.Live) - len(seen.Live)
	return &seen
}

// Browse says whether the session shows the overview, and so wants Changed to signal when that changes.
func (p Pairing) Browse(on bool) {
	p.lobby.mu.Lock()
	defer p.lobby.mu.Unlock()
	if on && p.session.ctx.Err() == nil {
		p.lobby.browsers[p.session] = struct{}{}
	} else {
		delete(p.lobby.browsers, p.session)
	}
}

// outdate, stir and survey need the lobby's lock.
func (l *Lobby) outdate() {
	l.stale = true
	signal(l.changed)
}

// stir is outdate for people who come and go, and games that begin and end. In a crowd that never stops, and nobody
// waits to see it.
func (l *Lobby) stir() {
	l.stale = true
	signal(l.stirred)
}

func (l *Lobby) survey() {
	o := &Overview{Online: len(l.members), made: time.Now(), blocks: map[db.PlayerID][]db.PlayerID{}}
	noteBlocks := func(p *db.Player) {
		if len(p.Blocked) > 0 {
			o.blocks[p.ID] = p.Blocked
		}
	}
	playing := map[db.PlayerID]bool{}
	for _, t := range l.tables {
		s, attended := t.snapshot.Load(), false
		for i, seat := range s.Seats {
			if !s.Over() && seat.Player != 0 && s.Away[i].IsZero() {
				playing[seat.Player], attended = true, true
			}
		}
		if attended && s.Solitaire.Day == "" {
			o.Live = append(o.Live, s)
		}
	}
	for id, m := range l.members {
		o.Players = append(o.Players, Presence{m.player.Load(), playing[id]})
		noteBlocks(m.player.Load())
	}
	for _, waiting := range l.offers {
		if shown := waiting.Offer; shown.Invited == 0 && !waiting.delayed() {
			noteBlocks(waiting.maker)
			if !shown.Public {
				shown.Code = ""
			}
			o.Offers = append(o.Offers, shown)
		}
	}
	o.Playing = len(o.Live)
	o.Live = firstRows(o.Live, func(a, b *Snapshot) int { return cmp.Or(interest(b.Game)-interest(a.Game), cmp.Compare(b.ID, a.ID)) })
	o.Offers = firstRows(o.Offers, func(a, b Offer) int { return cmp.Or(a.Made.Compare(b.Made), cmp.Compare(a.Maker, b.Maker)) })
	o.Players = firstRows(o.Players, func(a, b Presence) int {
		switch {
		case a.Playing == b.Playing:
			return cmp.Compare(a.Player.Name, b.Player.Name)
		case a.Playing:
			return 1
		}
		return -1
	})
	for i, row := range o.Players {
		o.Players[i].Player = new(public(*row.Player))
	}
	l.overview, l.stale = o, false
}

func firstRows[T any](rows []T, order func(a, b T) int) []T {
	slices.SortFunc(rows, order)
	return slices.Clone(rows[:min(len(rows), overviewRows)])
}

// interest ranks games for spectators: between people by their ratings, then against the computer, then solitaires.
// A daily challenge comes last, since watching it gives the deal away.
func interest(g db.Game) int {
	switch {
	case g.Seats[1].Player != 0 || g.Seats[1].Guest:
		return 3 + g.Seats[0].Rating + g.Seats[1].Rating
	case g.Seats[1].Level != "":
		return 2
	case g.Solitaire.Day == "":
		return 1
	}
	return 0
}

// publish tells the browsers of changes. Changes that come during one pass share the next, so the work in a second
// is bounded however many come and go.
func (l *Lobby) publish() {
	// A mere stir waits this long after the last pass began, for each browser and at most. So five friends see each
	// other come at once, and a crowd sees its numbers change every few seconds.
	const restForEach, longestRest = 40 * time.Millisecond, 8 * time.Second
	var rested time.Time
	for l.awaitChange(rested) {
		var sessions []*Session
		l.locked(func() {
			unsignal(l.stirred)
			sessions = slices.Collect(maps.Keys(l.browsers))
			if l.stale && len(sessions) > 0 {
				l.survey()
			}
		})
		rested = time.Now().Add(min(time.Duration(len(sessions))*restForEach, longestRest))
		wakeGently(l.ctx, sessions)
	}
}

// awaitChange waits for a change, or for both a stir and a moment. It reports false if the lobby closes first.
func (l *Lobby) awaitChange(rested time.Time) bool {
	var due <-chan time.Time
	for stirred := l.stirred; ; {
		select {
		case <-stirred:
			stirred, due = nil, time.After(time.Until(rested))
		case <-due:
			return true
		case <-l.changed:
			return true
		case <-l.ctx.Done():
			return false
		}
	}
}

// wakeGently wakes sessions a few at a time, so that their redraws never crowd out the players'.
func wakeGently(ctx context.Context, sessions []*Session) {
	const (
		together = 4
		pause    = 20 * time.Millisecond
	)
	for few := range slices.Chunk(sessions, together) {
		for _, s := range few {
			s.wake()
		}
		if !sleep(ctx, pause) {
			return
		}
	}
}
