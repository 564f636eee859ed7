package club

import (
	"testing"
)

func TestSparkline(t *testing.T) {
	if got := sparkline([]int{9000, 1500, 1600, 1640, 1560}, 4); got != "▁▆█▄" {
		t.Errorf("got %s", got)
	}
}
