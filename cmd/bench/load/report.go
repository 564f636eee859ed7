package main

import (
	"fmt"
	"strings"
	"time"
)

// report prints tables, and counts the targets that are missed.
type report struct{ missed int }

func (r *report) table(title, first, second string) {
	fmt.Printf("\n%s\n", title)
	r.line("", first, second, "target")
}

func (r *report) row(what, first, second string) { r.line(what, first, second, "") }

func (r *report) target(what, first, second, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
		r.missed++
	}
	r.line(what, first, second, target+": "+verdict)
}

// ratio is a target for the first value as a multiple of the second.
func (r *report) ratio(what string, first, second float64, format func(float64) string, most float64) {
	r.target(what, format(first), format(second), fmt.Sprintf("%.2f times, at most %g", first/second, most), first <= most*second)
}

func (r *report) line(what, first, second, target string) {
	fmt.Println(strings.TrimRight(fmt.Sprintf("  %-38s %12s %12s   %s", what, first, second, target), " "))
}

func kib(bytes float64) string { return fmt.Sprintf("%.0f KiB", bytes/(1<<10)) }

func whole(n float64) string { return fmt.Sprintf("%.0f", n) }

func percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

func micro(seconds float64) string { return fmt.Sprintf("%.0f µs", seconds*1e6) }

func milli(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1e3) }
