package judge

import (
	_ "embed"
	"strings"

	"solitaire/internal/deal"
)

//go:embed builtin.txt
var builtInText string

// builtInCases returns the cases of builtin.txt, in its order.
func builtInCases() (cases []testCase) {
	for _, entry := range strings.Split(builtInText, "\n== ")[1:] {
		name, cards, _ := strings.Cut(entry, "\n")
		deck, err := deal.Read(strings.NewReader(cards), false, func(string) {})
		if err != nil {
			panic("builtin.txt: " + name + ": " + err.Error()) // our own slip, which every test of the judge would show
		}
		cases = append(cases, newCase("built-in case "+name, deck))
	}
	return cases
}
