package main

import (
	"fmt"
	"io"
)

// A record is the report of a search. The exported fields are its JSON.
type record struct {
	LongestWin game  `json:"longest_win"`
	Won        int64 `json:"won"`
	Exact      bool  `json:"exact"`
	Complete   bool  `json:"complete"`

	search search
}

// newRecord plays the longest win forwards, and fails unless it is as long as
// the search says.
func newRecord(s search, f finding) (record, error) {
	d, want := f.longest.deck(), result{won, int(f.longest.rounds), int(f.longest.moves), 0}
	got := newPlayer(rules{}, defaultRounds).play(d)
	if got != want {
		return record{}, fmt.Errorf("the search has %s won in %s, but played forwards it gives %s: %s",
			d, want.length(), got.Outcome, got.length())
	}
	return record{game{0, string(d), got}, f.won, f.complete && !f.dropped, f.complete, s}, nil
}

// print writes the record for people to read.
func (r record) print(w io.Writer) {
	ranks := plural(r.search.ranks, "rank")
	fmt.Fprintf(w, "Paired decks of %s, -keep %d: visited %s\n", ranks, r.search.keep, plural(r.Won, "win"))
	if !r.Complete {
		fmt.Fprintln(w, "Incomplete: stopped before the end of the search")
	}
	fmt.Fprintf(w, "\nLongest win: %s\n  perpetual play -deck %s\n\n", r.LongestWin.length(), r.LongestWin.Deck)
	switch {
	case r.Exact:
		fmt.Fprintf(w, "No game was dropped, so this is the exact maximum among paired decks of %s.\n", ranks)
	case r.Complete:
		fmt.Fprintln(w, "Games were dropped, so this is a lower bound: a larger -keep may find more.")
	default:
		fmt.Fprintln(w, "This is a lower bound.")
	}
	if 1 < r.search.ranks && r.search.ranks <= censusRanks {
		fmt.Fprintf(w, "Decks that are not paired can take longer: see perpetual census -ranks %d\n", r.search.ranks)
	} else {
		fmt.Fprintln(w, "Decks that are not paired may take longer.")
	}
}
