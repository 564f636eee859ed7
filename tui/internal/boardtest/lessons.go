package boardtest

import (
	"slices"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/tui/internal/lesson"
)

// Tasks has the tasks of some lessons, by their ids.
func Tasks(lessons ...[]lesson.Step) map[string]*lesson.Task {
	tasks := map[string]*lesson.Task{}
	for _, s := range slices.Concat(lessons...) {
		if t, ok := s.(*lesson.Task); ok {
			tasks[t.ID] = t
		}
	}
	return tasks
}

// GoodMoves lists the first moves that do not fail a task.
func GoodMoves(t *lesson.Task) []string {
	var good []string
	for _, m := range t.Start.Moves() {
		if t.Goal.Judge(t.Start, games.MustPlay(t.Start, m)) != lesson.Failed {
			good = append(good, m.String())
		}
	}
	return good
}

// CheckMoves checks which first moves pass some tasks, as their texts name them.
func CheckMoves(t *testing.T, tasks map[string]*lesson.Task, moves map[string]string) {
	t.Helper()
	for id, want := range moves {
		if got := strings.Join(GoodMoves(tasks[id]), " "); got != want {
			t.Errorf("%s is passed by %s, want %s", id, got, want)
		}
	}
}

// CheckAnswers checks a lesson's answers, which come from the rules, against those that its texts explain.
func CheckAnswers(t *testing.T, steps []lesson.Step, want string) {
	t.Helper()
	var answers []string
	for _, s := range steps {
		if q, ok := s.(*lesson.Question); ok {
			name := q.Options[q.Right].Name
			answers = append(answers, name[strings.LastIndex(name, ".")+1:])
		}
	}
	if got := strings.Join(answers, " "); got != want {
		t.Errorf("the answers are %s, want %s", got, want)
	}
}
