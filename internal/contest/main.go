//go:build ignore

// Simple Solitaire (Kattis simplesolitaire).
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	deck := make([]Card, 52)
	for i := range deck {
		deck[i] = Card{scan(in, "A23456789TJQK", i), scan(in, "SHDC", i)}
	}
	hand := Play(deck)
	fmt.Print(len(hand))
	for _, card := range hand {
		fmt.Print(" ", card)
	}
	fmt.Println()
}

// scan skips white space and reads one of letters, as part of card i.
func scan(in *bufio.Reader, letters string, i int) byte {
	b, err := in.ReadByte()
	for err == nil && b <= ' ' {
		b, err = in.ReadByte()
	}
	if err != nil || strings.IndexByte(letters, b) < 0 {
		fmt.Fprintf(os.Stderr, "card %d of 52: want one of %s\n", i+1, letters)
		os.Exit(1)
	}
	return b
}
