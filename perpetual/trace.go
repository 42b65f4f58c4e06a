package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"
)

// printTrace plays g again, one step at a time.
func printTrace(w io.Writer, g game, r rules) {
	d := deck(g.Deck)
	for round := 1; round <= g.Rounds; round++ {
		fmt.Fprintf(w, "Round %d: %s\n", round, inFours(d))
		d, _ = r.round(d, w)
	}
	fmt.Fprintf(w, "End: %s", inFours(d))
	if g.Outcome == loop {
		fmt.Fprintf(w, ", the deck of round %d", g.Rounds-g.Period+1)
	}
	fmt.Fprintln(w)
}

func inFours(d deck) string {
	if len(d) == 0 {
		return "no cards"
	}
	s := string(d[:4])
	for i := 4; i < len(d); i += 4 {
		s += " " + string(d[i:i+4])
	}
	return s
}

// sideBySide lists the piles from left to right, each from its bottom card up.
func sideBySide(piles [4]deck) string {
	var texts []string
	for _, pile := range piles {
		texts = append(texts, cmp.Or(string(pile), string(noCard)))
	}
	return strings.Join(texts, " | ")
}
