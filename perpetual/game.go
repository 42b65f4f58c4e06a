package main

// A game is a deck and its result.
type game struct {
	Deal int64  `json:"deal,omitempty"`
	Deck string `json:"deck"`
	result
}

type outcome string

const (
	won       outcome = "won"
	loop      outcome = "loop"
	undecided outcome = "undecided"
)

// A result is how a game ended.
type result struct {
	Outcome outcome `json:"outcome"`
	Rounds  int     `json:"rounds"`
	Moves   int     `json:"moves"`
	Period  int     `json:"period"`
}

func (r result) length() string {
	s := plural(r.Rounds, "round") + ", " + plural(r.Moves, "move")
	if r.Outcome == loop {
		s += ", period " + commas(r.Period)
	}
	return s
}
