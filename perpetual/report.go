package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// A report is what a survey found. The exported fields are its JSON.
type report struct {
	Games      int64         `json:"games"`
	Won        int64         `json:"won"`
	Loop       int64         `json:"loop"`
	Undecided  int64         `json:"undecided"`
	Complete   bool          `json:"complete"`
	Interval   *[2]float64   `json:"interval,omitempty"`
	MeanRounds float64       `json:"mean_rounds"`
	MeanMoves  float64       `json:"mean_moves"`
	MostRounds int           `json:"most_rounds"`
	MostMoves  int           `json:"most_moves"`
	Periods    map[int]int64 `json:"periods"`
	LongestWin *game         `json:"longest_win"`
	FirstLoop  *game         `json:"first_loop"`

	survey       survey
	winsByRounds map[int]int64
}

func newReport(s survey, t *tally) report {
	r := report{
		Games: t.games(), Won: t.won, Loop: t.loop, Undecided: t.undecided,
		Complete:   t.games() == s.games,
		MostMoves:  t.longestWin.Moves,
		Periods:    t.loopsByPeriod,
		LongestWin: s.game(t.longestWin), FirstLoop: s.game(t.firstLoop),
		survey: s, winsByRounds: t.winsByRounds,
	}
	if !s.census {
		interval := t.interval()
		r.Interval = &interval
	}
	var winRounds int64
	for rounds, games := range t.winsByRounds {
		winRounds += int64(rounds) * games
		r.MostRounds = max(r.MostRounds, rounds)
	}
	r.MeanRounds, r.MeanMoves = ratio(winRounds, t.won), ratio(t.winMoves, t.won)
	return r
}

func (r report) exact() bool { return r.survey.census && r.Complete && r.Undecided == 0 }

// ratio is a/b, or 0 for a share of no games.
func ratio(a, b int64) float64 { return float64(a) / float64(max(b, 1)) }

// print writes the report for people to read.
func (r report) print(w io.Writer) {
	r.printHeading(w)
	width := len(commas(r.Games))
	share := func(name outcome, games int64) {
		fmt.Fprintf(w, "\n%-9s  %*s  %7.3f%%", name, width, commas(games), 100*ratio(games, r.Games))
	}
	share(won, r.Won)
	if r.Interval != nil {
		fmt.Fprintf(w, "  (95%% interval %.3f%% to %.3f%%)", 100*r.Interval[0], 100*r.Interval[1])
	}
	share(loop, r.Loop)
	share(undecided, r.Undecided)
	fmt.Fprintln(w)
	if r.Won > 0 {
		fmt.Fprintf(w, "\nRounds in a win: mean %.1f, most %s\n", r.MeanRounds, commas(r.MostRounds))
		fmt.Fprintf(w, "Moves in a win:  mean %.1f, most %s\n", r.MeanMoves, commas(r.MostMoves))
		r.printHistogram(w)
		fmt.Fprintf(w, "\nLongest win: %s\n  %s\n", r.LongestWin.length(), r.replay(r.LongestWin))
	}
	if r.Loop > 0 {
		r.printPeriods(w)
		fmt.Fprintf(w, "\nFirst loop: %s\n  %s\n", r.FirstLoop.length(), r.replay(r.FirstLoop))
	}
	r.printAnswers(w)
}

func (r report) printHeading(w io.Writer) {
	s := r.survey
	switch {
	case r.exact():
		fmt.Fprint(w, "Exact census")
	case s.census:
		fmt.Fprint(w, "Census")
	default:
		fmt.Fprintf(w, "Deals from %d on", s.first)
	}
	switches := flagsFor(s.rules, s.maxRounds)
	if switches == "" {
		switches = " default rules"
	}
	fmt.Fprintf(w, ": %s of %s,%s\n", plural(r.Games, "deck"), plural(s.ranks, "rank"), switches)
	if !r.Complete {
		fmt.Fprintf(w, "Incomplete: stopped after %s of %s\n", commas(r.Games), plural(s.games, "game"))
	}
	if r.Undecided > 0 {
		fmt.Fprintf(w, "Some games are undecided after %s (see -max-rounds)\n", plural(s.maxRounds, "round"))
	}
}

// printHistogram draws the wins' rounds in at most 20 bars of a round width.
func (r report) printHistogram(w io.Writer) {
	span := barSpan(r.MostRounds)
	bars := make([]int64, r.MostRounds/span+1)
	for rounds, games := range r.winsByRounds {
		bars[rounds/span] += games
	}
	tallest := slices.Max(bars)
	fmt.Fprintln(w, "\nWins by rounds")
	for i, games := range bars {
		label := strconv.Itoa(i * span)
		if span > 1 {
			label += "-" + strconv.Itoa((i+1)*span-1)
		}
		bar := strings.Repeat("#", int((40*games+tallest-1)/tallest))
		line := fmt.Sprintf("%15s  %*s  %s", label, len(commas(tallest)), commas(games), bar)
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
}

// barSpan is the least of 1, 2, 5, 10, 20, 50, ... that needs at most 20 bars.
func barSpan(mostRounds int) int {
	for power := 1; ; power *= 10 {
		for _, span := range []int{power, 2 * power, 5 * power} {
			if mostRounds/span < 20 {
				return span
			}
		}
	}
}

// printPeriods lists the periods, or the 40 shortest where there are more.
func (r report) printPeriods(w io.Writer) {
	var periods []int
	for period := range r.Periods {
		periods = append(periods, period)
	}
	slices.Sort(periods)
	fmt.Fprintln(w, "\nLoops by period")
	rest := r.Loop
	for _, period := range periods[:min(40, len(periods))] {
		fmt.Fprintf(w, "%15d  %*s\n", period, len(commas(r.Loop)), commas(r.Periods[period]))
		rest -= r.Periods[period]
	}
	if rest > 0 {
		fmt.Fprintf(w, "%15s  %*s  (periods up to %d; -json lists them all)\n",
			"longer", len(commas(r.Loop)), commas(rest), slices.Max(periods))
	}
}

// replay returns the command that plays g.
func (r report) replay(g *game) string {
	which := "-deck " + g.Deck
	if g.Deal != 0 {
		which = fmt.Sprint("-deal ", g.Deal)
		if r.survey.ranks != len(rankNames) {
			which += fmt.Sprint(" -ranks ", r.survey.ranks)
		}
	}
	return "perpetual play " + which + flagsFor(r.survey.rules, r.survey.maxRounds)
}

// flagsFor returns the flags that select r and maxRounds, each after a space.
func flagsFor(r rules, maxRounds int) (s string) {
	for _, f := range []struct {
		set  bool
		text string
	}{
		{r.discard, " -discard"},
		{r.noCascade, " -no-cascade"},
		{r.leftFirst, " -left-first"},
		{r.noTurn, " -no-turn"},
		{maxRounds != defaultRounds, fmt.Sprint(" -max-rounds ", maxRounds)},
	} {
		if f.set {
			s += f.text
		}
	}
	return s
}

// printAnswers says what this run shows about the puzzle's two questions.
func (r report) printAnswers(w io.Writer) {
	fmt.Fprintln(w, "\nIs there a longest game?")
	most := plural(r.MostMoves, "move") + " and " + plural(r.MostRounds, "round")
	switch {
	case r.Won == 0:
		fmt.Fprintln(w, "  No game here was won, so this run does not say how long a win can be.")
	case r.exact():
		fmt.Fprintf(w, "  Yes. With %s, the maximum is exactly %s.\n", plural(r.survey.ranks, "rank"), most)
	default:
		fmt.Fprintf(w, "  Yes, since a game that ends never repeats a deck. This run shows only\n"+
			"  that the maximum is at least %s.\n", most)
	}
	fmt.Fprintln(w, "Can every game be finished?")
	switch {
	case r.Loop > 0:
		fmt.Fprintf(w, "  No. %s here came back to an earlier deck, and so can never end.\n", plural(r.Loop, "game"))
	case r.exact():
		fmt.Fprintf(w, "  Yes. With %s, every deck is won.\n", plural(r.survey.ranks, "rank"))
	default:
		fmt.Fprintln(w, "  No game here looped, but this run does not show that none can.")
	}
}
