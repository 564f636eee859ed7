package games

// Phrase is a sentence of a game's own catalog, with what fills it. The zero Phrase says nothing.
type Phrase struct {
	// ID names the message.
	ID string
	// Side is the player whom the message calls {{.Name}}. The opponent is {{.Other}}.
	Side Side
	// Values fills the other placeholders, by name.
	Values Values
}

// Values is the texts for the placeholders of a message.
type Values map[string]string

// Catalog has the messages of a language. T fills one from pairs of a placeholder's name and its value.
type Catalog interface {
	T(id string, pairs ...any) string
}

// Text puts the phrase into words, given the players' names by side.
func (p Phrase) Text(say Catalog, names [2]string) string {
	if p.ID == "" {
		return ""
	}
	pairs := []any{"Name", names[p.Side], "Other", names[p.Side.Other()]}
	for name, value := range p.Values {
		pairs = append(pairs, name, value)
	}
	return say.T(p.ID, pairs...)
}

// Reason says in a game's own terms why a position stands as it does. It may be empty.
type Reason []Phrase

// Ender is a position that can tell why its round has ended.
type Ender interface {
	// WhyOver is the zero Phrase while the round goes on.
	WhyOver() Phrase
}

// WhyOver tells why a round has ended, if it has and its game has words for that.
func WhyOver(p Position) Phrase {
	if e, ok := p.(Ender); ok {
		return e.WhyOver()
	}
	return Phrase{}
}
