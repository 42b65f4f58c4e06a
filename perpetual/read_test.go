package main

import (
	"bytes"
	"fmt"
	"math/rand"
	"strings"
	"testing"
)

func isDeck(d deck) bool {
	for _, card := range d {
		if !strings.Contains(rankNames, string(card)) || bytes.Count(d, []byte{card}) != 4 {
			return false
		}
	}
	return len(d) > 0
}

// forms are all the deck TKKKKTTT.
var forms = []string{
	"TKKKKTTT",
	"tkkk kttt\n",
	"10S KH KD KC\nks 10h 10d 10c",
	"\ufeffTS\tKH\u00a0KD KC\r\nKS TH TD TC\r\n\x1a",
	"# AAAA\rTKKK # 2222\rKTTT",
	`["10♠", "K♡", "K♦️", "K♣︎"]; (K|T), “T” 'T'`,
	"\xff\xfeT\x00K\x00K\x00K\x00\r\x00\n\x00K\x00T\x00T\x00T\x00",
	"\xfe\xff\x00T\x26\x60\x00K\x00K\x00K\x00K\x00T\x00T\x00T",
}

var invalid = map[string]string{
	"":                   "no cards in the input",
	"# AAAA":             "no cards in the input",
	"AAAA\r\n222X":       "line 2: 'X' is not a rank",
	"AAAA 1 0":           "line 1: '1' is not a rank",
	"AAA\u0410":          `line 1: '\u0410' is not a rank`,
	"Deck\nAAAA":         "line 1: 'e' is not a rank",
	"AAAA222":            "this has 3 of rank 2",
	"AAAAAAAA 2222 10 t": "this has 8 of rank A, 2 of rank T",
}

func TestReadDeck(t *testing.T) {
	for _, text := range forms {
		if d, err := readDeck(strings.NewReader(text)); string(d) != "TKKKKTTT" {
			t.Errorf("%q reads as %s, %v", text, d, err)
		}
	}
	for text, want := range invalid {
		if _, err := readDeck(strings.NewReader(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gives error %v, want %s", text, err, want)
		}
	}
	endless := rand.New(rand.NewSource(1))
	if _, err := readDeck(endless); fmt.Sprint(err) != "more than 1 MiB of input" {
		t.Errorf("endless input gives error %v", err)
	}
}

func FuzzReadDeck(f *testing.F) {
	for _, text := range forms {
		f.Add(text)
	}
	for text := range invalid {
		f.Add(text)
	}
	r := rules{maxRounds: 20}
	p := newPlayer(r)
	f.Fuzz(func(t *testing.T, text string) {
		d, err := readDeck(strings.NewReader(text))
		if err != nil {
			return
		}
		if again, err := readDeck(bytes.NewReader(d)); !isDeck(d) || !bytes.Equal(again, d) {
			t.Fatalf("accepted %q, which reads back as %q, %v", d, again, err)
		}
		if got, want := p.play(d), reference(r, d); got != want {
			t.Fatalf("%s gives %v, want %v", d, got, want)
		}
	})
}
