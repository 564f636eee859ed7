// Package lobby knows who is here, pairs them, and runs their tables, clocks and ratings. It knows no game's rules
// and no front end.
//
// A client connects to get a Session, whose services are Pairing, Tables, Account, Boards, Study, Club and
// Tournaments. It sits down or watches to get a Visit. It sends intents by calling their methods, and reads immutable snapshots whenever
// Session.Changed signals. Nothing here ever waits for a client.
//
// Locks are taken in one order: a tournament's, a table's, the lobby's. The store is neither read nor written
// under the lobby's lock.
package lobby

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/lobby/internal/clock"
)

// Store is what the lobby needs of a *db.Store.
type Store interface {
	View(func(*db.Tx) error) error
	Update(func(*db.Tx) error) error
	Backup(io.Writer) error
}

// Config is what a lobby is made of. Store and Pool are required; the rest have defaults.
type Config struct {
	Store  Store
	Pool   *engine.Pool
	Log    *slog.Logger
	Limits Limits
	// Grace is how long a player may be away before the opponent may claim the game.
	Grace time.Duration
	// NoBook keeps the computer from using its opening books.
	NoBook bool
	// Thought, if set, shortens the time that Expert and Master take for a move.
	Thought time.Duration
	// Caller, if set, reaches the players who are away and have asked to be called.
	Caller Caller
	// Seed, if set, makes deals, lots and codes repeat.
	Seed uint64
}

// Limits bound what players may ask for. A zero field takes its default.
type Limits struct {
	// Tables bounds the tables in use and the live offers, all together. Apart from those, it bounds the offers of
	// correspondence games. A correspondence game takes a table only while someone is at it.
	Tables int
	// GamesPerPlayer bounds a player's unfinished games and offers.
	GamesPerPlayer int
	// ChatPerMinute is the lines that a player may say in a minute, and ChatLength the characters in one.
	ChatPerMinute, ChatLength int
}

// DefaultGrace is the default of Config.Grace.
const DefaultGrace = time.Minute

// DefaultLimits is the default of each limit.
func DefaultLimits() Limits {
	return Limits{Tables: 5000, GamesPerPlayer: 100, ChatPerMinute: 20, ChatLength: 200}
}

func (c Config) withDefaults() Config {
	d := DefaultLimits()
	c.Limits = Limits{
		Tables:         cmp.Or(c.Limits.Tables, d.Tables),
		GamesPerPlayer: cmp.Or(c.Limits.GamesPerPlayer, d.GamesPerPlayer),
		ChatPerMinute:  cmp.Or(c.Limits.ChatPerMinute, d.ChatPerMinute),
		ChatLength:     cmp.Or(c.Limits.ChatLength, d.ChatLength),
	}
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	c.Grace = cmp.Or(c.Grace, DefaultGrace)
	c.Seed = cmp.Or(c.Seed, rand.Uint64())
	return c
}

// Lobby is the club. It is safe for concurrent use.
type Lobby struct {
	cfg     Config
	ctx     context.Context // ends when the lobby closes
	stop    context.CancelFunc
	workers sync.WaitGroup
	// changed and stirred tell the publisher that the overview is out of date: the first urgently, the second not.
	changed, stirred chan struct{}
	draws            atomic.Uint64
	moves            atomic.Uint64
	finished         atomic.Uint64
	time             timekeeper
	aside            setAside
	opening          singleflight.Group
	news             newsboard
	direct           chan struct{} // tells the director that a tournament may have something to do

	mu       sync.Mutex // guards the fields below, and the guarded fields of members, sessions and offers
	members  map[db.PlayerID]*member
	browsers map[*Session]struct{}
	tables   map[db.GameID]*table
	// deadlines has the games that have a clock but no open table.
	deadlines map[db.GameID]db.Uptime
	offers    map[string]*offer
	meetings  map[string]*meeting
	chat      []Line // of the club
	links     map[string]link
	matching  bool      // the matchmaker is running
	overview  *Overview // nil until first asked for
	stale     bool      // the overview is out of date
}

// New opens the lobby on what the store holds: clocks run again, and correspondence offers stand.
func New(cfg Config) (*Lobby, error) {
	l := &Lobby{
		cfg: cfg.withDefaults(), changed: make(chan struct{}, 1), stirred: make(chan struct{}, 1),
		members: map[db.PlayerID]*member{}, browsers: map[*Session]struct{}{},
		tables: map[db.GameID]*table{}, deadlines: map[db.GameID]db.Uptime{},
		offers: map[string]*offer{}, links: map[string]link{}, meetings: map[string]*meeting{}, direct: make(chan struct{}, 1),
		time: timekeeper{changed: make(chan struct{}, 1)}, aside: setAside{games: map[db.GameID]bool{}},
	}
	l.ctx, l.stop = context.WithCancel(context.Background())
	if err := l.restore(); err != nil {
		l.Close()
		return nil, fmt.Errorf("restore the lobby: %w", err)
	}
	l.keepRunning(l.publish)
	l.keepRunning(l.keepTime)
	l.keepRunning(l.sweep)
	l.keepRunning(l.directTournaments)
	return l, nil
}

// restore fails only if the store can't be read. Whatever is wrong with one guest or one game stays with that one.
func (l *Lobby) restore() error {
	uptime, err := read(l, (*db.Tx).Uptime)
	if err != nil {
		return err
	}
	l.time.meter = clock.NewMeter(uptime, time.Now()).Stop(time.Now())
	l.time.state = storeSlow // nobody can move yet
	guests, err := read(l, (*db.Tx).Guests)
	if err != nil {
		return err
	}
	for _, guest := range guests {
		if l.hasNothing(guest) {
			// If they have games, they can't prove who they were, and it is not their fault that the server stopped.
			_ = l.erase(guest.ID, db.Abandoned) // a failure is logged, and the sweep tries again
		}
	}
	if err := l.restoreMeetings(); err != nil { // before any of their games can end
		return err
	}
	clocked, err := read(l, (*db.Tx).ClockedIDs)
	if err != nil {
		return err
	}
	for _, id := range clocked {
		_ = l.atTable(id, (*table).holdClock) // a game that can't be opened is set aside
	}
	l.storeUptime()
	l.retimeTables()
	l.reloadNews()
	return l.restoreOffers()
}

// Close ends every session with ErrShutdown, and waits until nothing more will be written.
// Games stay as they are, to go on after the next start.
func (l *Lobby) Close() {
	wasOpen := l.ctx.Err() == nil
	l.locked(func() {
		l.stop()
		for _, m := range l.members {
			m.end(ErrShutdown)
		}
	})
	for _, t := range l.openTables() {
		t.locked(t.close)
	}
	l.workers.Wait()
	if wasOpen {
		l.storeUptime()
	}
}

// locked runs f under the lobby's lock, which not even a panic leaves held.
func (l *Lobby) locked(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	f()
}

// Stats counts what is going on.
type Stats struct {
	Sessions, Players, Tables, Offers int
	// Moves and Finished count since the start.
	Moves, Finished uint64
	// SetAside counts the games that have been found not to replay.
	SetAside int
}

// Stats counts what is going on.
func (l *Lobby) Stats() Stats {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := Stats{
		Players: len(l.members), Tables: len(l.tables), Offers: len(l.offers),
		Moves: l.moves.Load(), Finished: l.finished.Load(), SetAside: l.aside.count(),
	}
	for _, m := range l.members {
		s.Sessions += len(m.sessions)
	}
	return s
}

// spawn runs f on a goroutine that Close waits for. The caller must be one that Close waits for too:
// another such goroutine, or one that holds the lock of the open lobby or of an open table.
func (l *Lobby) spawn(f func()) { l.workers.Go(func() { l.survive(f) }) }

// keepRunning spawns a loop that returns only when the lobby closes, and starts it again if it panics.
func (l *Lobby) keepRunning(loop func()) {
	l.spawn(func() {
		l.survive(loop)
		for sleep(l.ctx, retryAfter) {
			l.survive(loop)
		}
	})
}

// survive logs a panic in f, and returns.
func (l *Lobby) survive(f func()) {
	defer func() {
		if r := recover(); r != nil {
			l.logPanic(r)
		}
	}()
	f()
}

func (l *Lobby) logPanic(r any) {
	l.cfg.Log.Error("panic in the lobby", "panic", fmt.Sprint(r), "stack", string(debug.Stack()))
}

// rand returns a generator of the caller's own.
func (l *Lobby) rand() *rand.Rand { return rand.New(l.chance()) }

func (l *Lobby) chance() *rand.PCG { return rand.NewPCG(l.cfg.Seed, l.draws.Add(1)) }

// sleep reports whether d passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return true
	case <-ctx.Done():
		return false
	}
}

// signal leaves a token in a channel of capacity one, unless one is there already.
func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// unsignal takes back such a token, if there is one.
func unsignal(c chan struct{}) {
	select {
	case <-c:
	default:
	}
}
