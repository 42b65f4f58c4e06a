package judge

import (
	"slices"

	"solitaire/internal/deal"
)

// pad makes a whole deal of a few cards, since a solver may count on 52. The
// rest follow in an order in which they match nothing, found by swapping cards
// of deal n. It returns nil if it finds none, as it may when few are left.
func pad(few []deal.Card, n int64) []deal.Card {
	hand := Reference(few)
	row := append(hand, slices.DeleteFunc(deal.Numbered(n), func(c deal.Card) bool { return slices.Contains(few, c) })...)
	rest := row[len(hand):]
	wrongHands := [][]deal.Card{few}
	for _, r := range misreadings {
		wrongHands = append(wrongHands, r.play(few))
	}
	weigh := func() int { return clashes(row, len(hand)) + wrongClashes(wrongHands, rest) }
	least := weigh()
	for sweep := 0; sweep < 4 && least > 0; sweep++ {
		for i := range rest {
			for j := range i {
				rest[i], rest[j] = rest[j], rest[i]
				if weight := weigh(); weight <= least {
					least = weight
				} else {
					rest[i], rest[j] = rest[j], rest[i]
				}
			}
		}
	}
	if hasMatch(row) {
		return nil
	}
	return slices.Concat(few, rest)
}

// clashes weighs the matches that row[from:] makes. Like cards two or four
// places apart count a little too, for solvers that are off by one.
func clashes(row []deal.Card, from int) (weight int) {
	weights := [...]int{2: 1, 3: 100, 4: 1} // by distance
	for i := from; i < len(row); i++ {
		for distance := 2; distance <= min(4, i); distance++ {
			if alike(row[i], row[i-distance]) {
				weight += weights[distance]
			}
		}
	}
	return weight
}

// wrongClashes counts the matches that rest would make with the ends of hands
// that a solver might be holding by mistake.
func wrongClashes(hands [][]deal.Card, rest []deal.Card) (count int) {
	for _, hand := range hands {
		for i, c := range rest[:min(3, len(rest))] {
			if partner := len(hand) + i - 3; partner >= 0 && alike(c, hand[partner]) {
				count++
			}
		}
	}
	return count
}
