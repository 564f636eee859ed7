package lobby

import (
	"cmp"
	"slices"
	"time"

	"boneyard/db"
)

// runsKept is the number of earlier streaks that a late solve can still join up.
const runsKept = 8

// Today is the day of the current daily challenges.
func Today() db.Day { return db.DayOf(time.Now()) }

func addDays(day db.Day, n int) db.Day {
	t, _ := time.Parse(time.DateOnly, string(day)) // days come from DayOf
	return db.DayOf(t.AddDate(0, 0, n))
}

// Streak is the number of days in a row on which the player has solved a daily challenge.
// It stands until a whole day has been missed.
func Streak(p db.Player) int {
	if p.Daily.LastSolved < addDays(Today(), -1) {
		return 0
	}
	return p.Daily.Streak
}

// withSolve counts a solve for the day of its challenge, which may be before the latest one solved.
func withSolve(d db.DailyProgress, day db.Day) db.DailyProgress {
	runs := append(slices.Clone(d.Earlier), db.Run{Last: day, Days: 1})
	if d.Streak > 0 {
		runs = append(runs, db.Run{Last: d.LastSolved, Days: d.Streak})
	}
	runs = joined(runs)
	for _, r := range runs {
		d.BestStreak = max(d.BestStreak, r.Days)
	}
	latest := len(runs) - 1
	d.LastSolved, d.Streak = runs[latest].Last, runs[latest].Days
	d.Earlier = runs[max(0, latest-runsKept):latest]
	return d
}

// joined sorts runs, and makes one of those that overlap or follow each other.
func joined(runs []db.Run) (whole []db.Run) {
	first := func(r db.Run) db.Day { return addDays(r.Last, 1-r.Days) }
	slices.SortFunc(runs, func(a, b db.Run) int { return cmp.Or(cmp.Compare(first(a), first(b)), b.Days-a.Days) })
	for _, r := range runs {
		switch n := len(whole) - 1; {
		case n < 0 || first(r) > addDays(whole[n].Last, 1):
			whole = append(whole, r)
		case first(r) > whole[n].Last: // only a single day can overlap a run, and then it lies within it
			whole[n] = db.Run{Last: r.Last, Days: whole[n].Days + r.Days}
		}
	}
	return whole
}
