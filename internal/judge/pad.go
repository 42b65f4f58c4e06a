package judge

import (
	"slices"

	"solitaire/internal/deal"
)

// pad makes a whole deal of a few cards, since a solver may count on 52. The
// rest follow in an order in which they match nothing, found by swapping cards
// of deal n. It returns nil if it finds none, as it may when few are left.
//
// Users keep the "input:" lines of reports, so the result must never change.
func pad(few []deal.Card, n int64) []deal.Card {
	hand := Reference(few)
	others := slices.DeleteFunc(deal.Numbered(n), func(c deal.Card) bool { return slices.Contains(few, c) })
	row := slices.Concat(hand, others)
	padding := row[len(hand):]

	wrongHands := [][]deal.Card{few}
	for _, r := range paddingMisreadings {
		wrongHands = append(wrongHands, r.play(few))
	}
	lighten(padding, func() int { return clashes(row, len(hand)) + wrongClashes(wrongHands, padding) })
	if hasMatch(row) {
		return nil
	}
	return slices.Concat(few, padding)
}

// lighten swaps each pair of cards in turn, and undoes a swap that adds weight.
func lighten(cards []deal.Card, weigh func() int) {
	const sweeps = 4
	least := weigh()
	for range sweeps {
		if least == 0 {
			return
		}
		for i := range cards {
			for j := range i {
				cards[i], cards[j] = cards[j], cards[i]
				if weight := weigh(); weight <= least {
					least = weight
				} else {
					cards[i], cards[j] = cards[j], cards[i]
				}
			}
		}
	}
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

// wrongClashes counts the matches that padding would make with the ends of hands
// that a solver might be holding by mistake.
func wrongClashes(hands [][]deal.Card, padding []deal.Card) (count int) {
	for _, hand := range hands {
		for i, c := range padding[:min(3, len(padding))] {
			partner := len(hand) + i - 3
			if partner >= 0 && alike(c, hand[partner]) {
				count++
			}
		}
	}
	return count
}
