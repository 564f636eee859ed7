package club

import (
	"strconv"
	"time"

	"boneyard/lobby"
	"boneyard/tui/internal/ui"
)

// news is the page of the club's news, which keeps up with it.
type news struct{ *ui.Page }

func (news) Browses() {}

func (news) WakeAt() time.Time { return ui.NextMinute() }

// News opens the club's news. Each piece leads to its game, its tournament or its player.
func News(e *ui.Env) {
	read := func(s *lobby.Session) ([]lobby.News, error) { return s.Club().News(), nil }
	e.Stack.Push(news{ui.NewLoadedPage(e, read, func(latest []lobby.News) ui.Sheet {
		s := ui.Sheet{Title: e.T("talk.news"), Wide: true}
		for _, n := range latest {
			s.Items = append(s.Items, ui.Item{
				ID: strconv.FormatInt(n.At.UnixNano(), 10) + n.Who.Name, Label: e.NewsText(n), Value: e.Relative(n.At, time.Now()),
				Run: func() { openNews(e, n) },
			})
		}
		if len(latest) == 0 {
			s.Text = e.T("talk.no-news")
		}
		return s
	})})
}

func openNews(e *ui.Env, n lobby.News) {
	switch {
	case n.Code != "":
		e.Go.Tournament(n.Code)
	case n.ID != 0:
		e.Go.Game(n.ID)
	default:
		Profile(e, n.Who.Name)
	}
}
