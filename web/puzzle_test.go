package web_test

import (
	"boneyard/engine"
	"boneyard/games"
	"boneyard/web/webtest"
)

// losing is a move that loses, or nil if every move wins.
func (c *club) losing(p games.Position) games.Move {
	for _, m := range p.Moves() {
		if c.solve(games.MustPlay(p, m)).Verdict == engine.Win {
			return m
		}
	}
	return nil
}

func solveAPuzzle(c *club, tab *webtest.Tab) {
	tab.Open(c.url + "/daily")
	tab.Tap(`[action="/daily/krot"] .primary`)
	tab.WaitText("#status", "Exactly one move wins")
	// Another player's copy of the puzzle says what the defence will be.
	twin := must(c.member("ann").Study().DailyPuzzle(c.ctx, "krot"))
	for _, slip := range []string{"That move loses", "That lets the win go"} {
		tab.WaitFor("[data-turn=yours]")
		tab.Play(twin.Now, c.losing(twin.Now))
		tab.WaitText("#status", slip)
		tab.Tap("#to-end")
		tab.WaitText("#status", "You have")
		tab.Tap("#do-retry")
		tab.WaitFor("[data-turn=yours]")
		win := c.solve(twin.Now).Move
		tab.Play(twin.Now, win)
		must(twin.Play(c.ctx, win))
		tab.Settle()
		tab.Reload()
	}
	for !twin.Now.Outcome().Over {
		tab.WaitFor("[data-turn=yours]")
		win := c.solve(twin.Now).Move
		tab.Play(twin.Now, win)
		must(twin.Play(c.ctx, win))
		tab.Settle()
	}
	tab.WaitText("#status", "Solved!")
	tab.WaitText("#lesson", "2 tries")
	tab.Tap("#next button")
	tab.WaitPath("/puzzle/krot")
	tab.WaitText("#lesson", "your rating 1500?")
	tab.Open(c.url + "/daily")
	tab.WaitText(".ranks", "ann")
}
