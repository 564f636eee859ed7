package shell

import (
	"cmp"
	"slices"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// entry is a key in the footer.
type entry struct {
	keys.Help
	rank rank
	// left is set once the entry has been left out for want of room.
	left bool
}

// rank is the order in which entries get room.
type rank uint8

const (
	wayOut rank = iota // the menu, and going back; they stand on the right
	urgent
	pinned
	confirming // Enter
	usual
	minor
)

// footer is some entries in the order in which they stand.
type footer []entry

func footerOf(help []keys.Help, wayBack keys.Help) footer {
	return append(entriesOf(help, false), entry{Help: wayBack, rank: wayOut})
}

// entriesOf ranks a screen's own keys. A narrow screen is likely a phone's, so there those that can be tapped come first.
func entriesOf(help []keys.Help, narrow bool) (f footer) {
	for _, h := range help {
		e := entry{Help: h, rank: usual}
		switch {
		case h.Key == keys.Enter:
			e.rank = confirming
		case h.Minor, narrow && h.Key == "":
			e.rank = minor
		}
		f = append(f, e)
	}
	return f
}

func (e entry) width() int { return canvas.Width(e.Label) + 1 + canvas.Width(e.Does) }

// fit marks the entries that have no room, and returns the gap between the others. A wide footer closes up rather
// than leave out a usual key.
func (f footer) fit(width int, narrow bool) (gap int) {
	byRank := make([]*entry, len(f))
	for i := range f {
		byRank[i] = &f[i]
	}
	slices.SortStableFunc(byRank, func(a, b *entry) int { return cmp.Compare(a.rank, b.rank) })
	try := func(gap int) (shown int) {
		room := width - 2 + gap
		for _, e := range byRank {
			e.left = e.width()+gap > room
			if !e.left {
				room -= e.width() + gap
			}
			if !e.left && e.rank != minor {
				shown++
			}
		}
		return shown
	}
	gap = 2
	if !narrow && try(1) > try(2) {
		gap = 1
	}
	try(gap)
	return gap
}

// screenFooter has the top screen's keys and actions. It offers the menu if that has anything more to tap.
func (s *Shell) screenFooter() footer {
	f := entriesOf(s.shown.Help(), s.Narrow())
	_, more := s.shown.(ui.Menuer)
	for _, act := range s.actions() {
		e := entry{Help: ui.Hint(act.Key, act.Label), rank: usual}
		switch {
		case act.Quiet:
			more = true
			continue
		case act.Key == backKey:
			e.rank = wayOut
		case act.Key == answerKey:
			e.rank = urgent
		case act.Pinned:
			e.rank = pinned
		}
		f = append(f, e)
	}
	f.fit(s.Width, s.Narrow())
	if more || slices.ContainsFunc(f, func(e entry) bool { return e.left && e.Key != "" }) {
		f = slices.Insert(f, len(f)-1, entry{Help: ui.Hint(menuKey, s.T("key.menu")), rank: wayOut})
	}
	return f
}

func (s *Shell) drawFooter(row canvas.Area, f footer) {
	gap := f.fit(row.W, s.Narrow())
	x, right := 1, row.W-1+gap
	for _, e := range f {
		if e.rank == wayOut {
			right -= e.width() + gap
		}
	}
	for _, e := range f {
		if e.left {
			continue
		}
		if e.rank == wayOut {
			x = max(x, right)
		}
		key, does := s.Key, s.Muted
		place := row.Sub(x, 0, e.width(), 1)
		if e.rank == urgent {
			key, does = s.Banner, s.Banner
			place.Fill(' ', s.Banner)
		}
		place.Text(place.Text(0, 0, e.Label, key)+1, 0, e.Does, does)
		if e.Key != "" {
			s.zones.Add(row.Sub(x-1, 0, e.width()+2, 1), func() { s.key(e.Key) })
		}
		x += e.width() + gap
	}
}

// openMenu lists the screen's actions, and those of its own keys that the footer has no room for.
func (s *Shell) openMenu() {
	sheet := ui.Sheet{Title: viewer.Capital(s.T("key.menu"))}
	if m, ok := s.shown.(ui.Menuer); ok {
		sheet = m.MenuSheet()
	}
	var items []ui.Item
	for _, act := range s.actions() {
		if act.Key != backKey {
			items = append(items, ui.Item{Label: viewer.Capital(act.Label), Key: act.Key, Run: act.Run})
		}
	}
	f := s.screenFooter()
	f.fit(s.Width, s.Narrow())
	for _, e := range f[:len(s.shown.Help())] {
		it := ui.Item{Label: viewer.Capital(e.Does), Value: e.Label}
		if e.Key != "" {
			it.Run = func() { s.screenKey(e.Key) }
		}
		if e.left {
			items = append(items, it)
		}
	}
	sheet.Items = append(items, sheet.Items...)
	if len(sheet.Items) > 0 {
		s.Ask(sheet)
	}
}
