package db

import (
	"errors"
	"time"

	"boneyard/games"
)

// Offer is a table that waits for a second player. Only those that outlast their maker's connection are stored.
type Offer struct {
	Code    string        `json:"code"`
	Maker   PlayerID      `json:"maker"`
	Game    games.Name    `json:"game"`
	Options games.Options `json:"options"`
	Clock   Clock         `json:"clock"`
	Casual  bool          `json:"casual,omitempty"`
	// Deferred is set once the player challenged has put off their answer.
	Deferred bool `json:"deferred,omitempty"`
	// Public is set if anyone may take it without knowing the code.
	Public bool `json:"public,omitempty"`
	// Invited is the player challenged, if any.
	Invited PlayerID  `json:"invited,omitempty"`
	Made    time.Time `json:"made"`
}

// PutOffer stores an offer.
func (tx *Tx) PutOffer(o Offer) error { return put(tx, offers, key{}.text(o.Code), o) }

// DeleteOffer removes an offer, if it is stored.
func (tx *Tx) DeleteOffer(code string) error { return tx.bucket(offers).Delete(key{}.text(code)) }

// Offers lists the stored offers.
func (tx *Tx) Offers() ([]Offer, error) {
	return collect(tx.ascend(offers, nil), everything, decode[Offer])
}

// DeleteOffersOf removes the offers made by or to a player.
func (tx *Tx) DeleteOffersOf(player PlayerID) error {
	return tx.DeleteOffers(func(o Offer) bool { return o.Maker == player || o.Invited == player })
}

// DeleteOffers removes the offers that meet a condition.
func (tx *Tx) DeleteOffers(unwanted func(Offer) bool) error {
	all, err := tx.Offers()
	for _, o := range all {
		if unwanted(o) {
			err = errors.Join(err, tx.DeleteOffer(o.Code))
		}
	}
	return err
}
