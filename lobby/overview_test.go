package lobby

import (
	"fmt"
	"testing"
	"time"
)

// signalled reports whether a session has been signalled since it was last asked.
func signalled(s *Session) bool {
	select {
	case <-s.Changed():
		return true
	default:
		return false
	}
}

// browsing connects n players who look at the lobby, and have seen all there is.
func (c *club) browsing(n int) (crowd []*Session) {
	for i := range n {
		crowd = append(crowd, c.connect(fmt.Sprint("player", i)))
		crowd[i].Pairing().Browse(true)
	}
	pass(time.Minute)
	for _, s := range crowd {
		signalled(s)
	}
	return crowd
}

func TestAFewFriendsSeeEachOtherComeAtOnce(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		friends := c.browsing(5)
		for i := range 3 {
			c.connect(fmt.Sprint("late", i))
			pass(300 * time.Millisecond)
			for _, s := range friends {
				equal(c, "signalled", signalled(s), true)
			}
		}
	})
}

func TestACrowdHearsOfComingsSeldomAndOfChatSoon(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		crowd := c.browsing(200)
		watcher, signals := crowd[0], 0
		for i := range 40 {
			c.connect(fmt.Sprint("late", i))
			pass(500 * time.Millisecond)
			if signalled(watcher) {
				signals++
			}
		}
		if signals != 3 {
			t.Errorf("%d signals in 20 s", signals)
		}
		c.connect("last")
		signalled(watcher)
		c.ok(crowd[1].Club().Room("").Say("hello"))
		pass(1100 * time.Millisecond)
		equal(c, "signalled of the chat", signalled(watcher), true)
		equal(c, "players", watcher.Pairing().Overview().Online, 241)
	})
}
