package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf16"
)

// passedOver holds the suits, as letters and as symbols with their emoji
// selectors, then the separators, Ctrl-Z and the byte order mark.
const passedOver = "SHDCshdc♠♥♦♣♤♡♢♧\ufe0e\ufe0f" + ",;|`()[]{}<>\x1a\ufeff"

// readDeck picks the ranks out of a deck written as bare ranks or as cards.
func readDeck(in io.Reader) (deck, error) {
	data, err := io.ReadAll(io.LimitReader(in, 1<<20+1))
	if err != nil {
		return nil, err
	} else if len(data) > 1<<20 {
		return nil, errors.New("more than 1 MiB of input")
	}
	var d deck
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "10", "T").Replace(decode(data))
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		for _, r := range line {
			if rank := unicode.ToUpper(r); strings.ContainsRune(rankNames, rank) {
				d = append(d, byte(rank))
			} else if !strings.ContainsRune(passedOver, r) && !unicode.In(r, unicode.White_Space, unicode.Quotation_Mark) {
				return nil, fmt.Errorf("line %d: %+q is not a rank (%s), a suit or a separator", i+1, r, rankNames)
			}
		}
	}
	if len(d) == 0 {
		return nil, errors.New("no cards in the input")
	}
	var wrong []string
	for _, rank := range []byte(rankNames) {
		if n := bytes.Count(d, []byte{rank}); n != 0 && n != 4 {
			wrong = append(wrong, fmt.Sprintf("%d of rank %c", n, rank))
		}
	}
	if wrong != nil {
		return nil, fmt.Errorf("a deck needs four cards of each rank in it, but this has %s", strings.Join(wrong, ", "))
	}
	return d, nil
}

// decode reads UTF-16 if data starts with its byte order mark, or else UTF-8.
func decode(data []byte) string {
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if len(data) >= 2 && order.Uint16(data) == 0xfeff {
			units := make([]uint16, len(data)/2)
			for i := range units {
				units[i] = order.Uint16(data[2*i:])
			}
			return string(utf16.Decode(units))
		}
	}
	return string(data)
}
