package lobby

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"boneyard/db"
)

// Club is a session's way to its friends, the club's news and chat, and the admins.
type Club service

// Friend is someone whom the player follows.
type Friend struct {
	Person
	Online bool
}

// Follow makes a player a friend, or with on unset no longer one. They are not told.
func (c Club) Follow(name string, on bool) error {
	a := c.session.Account()
	other, err := a.other(name)
	if err != nil {
		return err
	}
	return c.lobby.write(a.listed(other, on, func(p *db.Player) *[]db.PlayerID { return &p.Following }), c.session.Me().ID)
}

// Friends lists those whom the player follows, the ones who are online first. Across a block nobody is online.
func (c Club) Friends() ([]Friend, error) {
	online := c.FriendsOnline()
	friends, err := read(c.lobby, func(tx *db.Tx) (friends []Friend, _ error) {
		for _, id := range c.session.Me().Following {
			if p, err := tx.Player(id); err == nil && !slices.Contains(online, Friend{personOf(p), true}) {
				friends = append(friends, Friend{personOf(p), false})
			}
		}
		return friends, nil
	})
	slices.SortFunc(friends, byName)
	return append(online, friends...), err
}

// FriendsOnline is the part of Friends that is online. It doesn't read the store.
func (c Club) FriendsOnline() (friends []Friend) {
	me := c.session.member().player.Load()
	c.lobby.locked(func() {
		for _, id := range me.Following {
			if m := c.lobby.members[id]; m != nil && !avoid(me, m.player.Load()) {
				friends = append(friends, Friend{personOf(*m.player.Load()), true})
			}
		}
	})
	slices.SortFunc(friends, byName)
	return friends
}

func byName(a, b Friend) int { return cmp.Compare(a.Name, b.Name) }

// News is a piece of news, with its people. Other is the zero value where there is none.
type News struct {
	db.News
	Who, Whom Person
}

const newsShown = 30

// newsboard has the latest news in memory, since every home screen shows it.
type newsboard struct {
	// reloading is held while the news is read, so that an older reading never replaces a newer one.
	reloading sync.Mutex
	latest    atomic.Pointer[[]News]
}

// reloadNews leaves out news of players who are banned or gone.
func (l *Lobby) reloadNews() {
	l.news.reloading.Lock()
	defer l.news.reloading.Unlock()
	latest, err := read(l, func(tx *db.Tx) (latest []News, _ error) {
		stored, err := tx.LatestNews(newsShown)
		for _, n := range stored {
			who, errWho := tx.Player(n.Player)
			whom, errWhom := tx.Player(n.Other)
			if errWho == nil && (n.Other == 0 || errWhom == nil) && !who.Banned && !whom.Banned {
				latest = append(latest, News{n, personOf(who), personOf(whom)})
			}
		}
		return latest, err
	})
	if err == nil {
		l.news.latest.Store(&latest)
		l.locked(l.outdate)
	}
}

// News lists what has happened lately, newest first, less the news of those on the other side of a block.
// It doesn't read the store.
func (c Club) News() []News {
	return slices.DeleteFunc(slices.Clone(c.lobby.latestNews()), func(n News) bool { return c.session.avoids(n.Player) || c.session.avoids(n.Other) })
}

func (l *Lobby) latestNews() []News {
	if latest := l.news.latest.Load(); latest != nil {
		return *latest
	}
	return nil
}

// resultNews stores the news of a game that has been scored, if it is any: a game between people that got past
// its opening, outside a tournament.
func resultNews(tx *db.Tx, g db.Game) error {
	if !makesNews(g) {
		return nil
	}
	return tx.AddNews(db.News{
		Kind: db.ResultNews, At: g.Changed, Game: g.Name, ID: g.ID,
		Player: g.Seats[g.Winner].Player, Other: g.Seats[g.Winner.Other()].Player,
	})
}

func makesNews(g db.Game) bool {
	return g.Against() == db.People && !g.Unscored && g.Ending != db.Abandoned && !g.InTournament() &&
		(g.Ending == db.PlayedOut || g.Reached >= db.OpeningMoves)
}
