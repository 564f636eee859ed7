package db

import (
	"math"
	"time"

	"boneyard/games"
)

// The club keeps two journals. Each drops its oldest entry to make room for a new one.
const (
	NewsKept    = 100
	ReportsKept = 500
)

// NewsKind says what a piece of news tells.
type NewsKind string

// The kinds of news.
const (
	// ResultNews tells that Player has beaten Other in the game ID.
	ResultNews NewsKind = "result"
	// TournamentNews tells that Player has made a tournament, and PodiumNews that they have won it.
	TournamentNews NewsKind = "tournament"
	PodiumNews     NewsKind = "podium"
	// StreakNews tells that Player's daily streak has reached Days.
	StreakNews NewsKind = "streak"
)

// News is something that has happened in the club.
type News struct {
	Kind   NewsKind   `json:"kind"`
	At     time.Time  `json:"at"`
	Player PlayerID   `json:"player"`
	Other  PlayerID   `json:"other,omitempty"`
	Game   games.Name `json:"game,omitempty"`
	ID     GameID     `json:"id,omitempty"`
	Days   int        `json:"days,omitempty"`
	// Code, Title and Format are a tournament's.
	Code   string `json:"code,omitempty"`
	Title  string `json:"title,omitempty"`
	Format Format `json:"format,omitempty"`
}

// ReportID identifies a complaint.
type ReportID uint64

// Complaint is a player's report of another, for the admins. It keeps the names and words as they were.
type Complaint struct {
	ID     ReportID  `json:"id"`
	At     time.Time `json:"at"`
	From   string    `json:"from"`
	About  string    `json:"about"`
	Player PlayerID  `json:"player"`
	Reason string    `json:"reason,omitempty"`
	// Line is what is reported, if it is something said, and Context the chat around it, each as "name: text".
	Line    string   `json:"line,omitempty"`
	Context []string `json:"context,omitempty"`
	// Game or Tournament is where that was said. With neither, it was in the club's chat.
	Game       GameID `json:"game,omitempty"`
	Tournament string `json:"tournament,omitempty"`
}

// record adds a row to a journal.
func record[T any](tx *Tx, journal bucket, kept uint64, row func(id uint64) T) error {
	id, err := tx.bucket(journal).NextSequence()
	if err == nil && id > kept {
		err = tx.bucket(journal).Delete(key{}.number(id - kept))
	}
	if err != nil {
		return err
	}
	return put(tx, journal, key{}.number(id), row(id))
}

// AddNews stores a piece of news.
func (tx *Tx) AddNews(n News) error {
	return record(tx, news, NewsKept, func(uint64) News { return n })
}

// LatestNews lists up to limit pieces of news, newest first.
func (tx *Tx) LatestNews(limit int) ([]News, error) {
	return collect(tx.descend(news, nil, math.MaxUint64), limit, decode[News])
}

// AddComplaint stores a complaint, under a new id.
func (tx *Tx) AddComplaint(c Complaint) error {
	return record(tx, complaints, ReportsKept, func(id uint64) Complaint {
		c.ID = ReportID(id)
		return c
	})
}

// Complaints lists the complaints, newest first.
func (tx *Tx) Complaints() ([]Complaint, error) {
	return collect(tx.descend(complaints, nil, math.MaxUint64), everything, decode[Complaint])
}

// DeleteComplaint removes a complaint.
func (tx *Tx) DeleteComplaint(id ReportID) error {
	k := key{}.number(uint64(id))
	if tx.bucket(complaints).Get(k) == nil {
		return ErrNotFound
	}
	return tx.bucket(complaints).Delete(k)
}
