package main

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

const defaultRounds, mostRounds = 10_000, 1_000_000

// A player plays one game after another in the same memory. It keeps every
// deck of the game in hand, to stop at the first that comes back.
//
// Most games are short, and go fastest in tables that fit the processor's
// nearest cache. A game that outgrows them starts again with a larger player.
type player struct {
	engine    *engine
	maxRounds int
	room      int     // the most rounds that this player can keep
	decks     []byte  // 52 places for each round
	sizes     []uint8 // how many of those places hold cards
	seen      []int64 // hash table of the rounds, each stored as start+round
	start     int64   // above all that earlier games left in seen, which saves clearing it
	larger    *player
}

func newPlayer(r rules, maxRounds int) *player { return playerWithRoom(newEngine(r), maxRounds, 1000) }

func playerWithRoom(e *engine, maxRounds, room int) *player {
	return &player{
		engine:    e,
		maxRounds: maxRounds,
		room:      room,
		decks:     make([]byte, 52*room+gatherRoom),
		sizes:     make([]uint8, room+1),
		seen:      make([]int64, 1<<bits.Len(uint(2*room))),
	}
}

func (p *player) play(dealt deck) result {
	p.start += int64(p.room) + 1
	d := deck(p.decks[:copy(p.decks, dealt)])
	setAside, finished := p.engine.rules.finishesFours(), 0
	for round, moves := 0, 0; ; round++ {
		// Finished fours need no dealing: only their moves are counted.
		for setAside && len(d) > 0 && endsInFour(d) {
			d, finished = d[:len(d)-4], finished+1
		}
		if len(d) == 0 || !setAside && p.engine.rules.won(d) {
			return result{won, round, moves, 0}
		}
		if first := p.firstSeen(d, round); first < round {
			return result{loop, round, moves, round - first}
		}
		if round == p.maxRounds {
			return result{undecided, round, moves, 0}
		}
		if round == p.room {
			if p.larger == nil {
				p.larger = playerWithRoom(p.engine, p.maxRounds, 10*p.room)
			}
			return p.larger.play(dealt)
		}
		heights, n := p.engine.deal(d)
		d, moves = p.engine.gather(heights, p.decks[52*(round+1):]), moves+n+movesOfAFour*finished
	}
}

// endsInFour compares the last four cards with the same four turned by one place.
// One comparison is faster than three, whose results are hard to guess.
func endsInFour(d deck) bool {
	four := binary.LittleEndian.Uint32(d[len(d)-4:])
	return four == bits.RotateLeft32(four, 8)
}

// firstSeen notes that d is the deck after the given round, and returns the
// first round of this game after which it was.
func (p *player) firstSeen(d deck, round int) int {
	p.sizes[round] = uint8(len(d))
	for i := hash(d); ; i++ {
		slot := &p.seen[i&(len(p.seen)-1)]
		if *slot < p.start {
			*slot = p.start + int64(round)
			return round
		}
		if first := int(*slot - p.start); bytes.Equal(d, p.decks[52*first:][:p.sizes[first]]) {
			return first
		}
	}
}

// hash mixes eight cards at a time, and may leave out the last four.
func hash(d deck) int {
	var h uint64
	for ; len(d) >= 8; d = d[8:] {
		h = bits.RotateLeft64(h, 5) + binary.LittleEndian.Uint64(d)
	}
	return int((h ^ h>>32) * 0x9e3779b97f4a7c15 >> 40)
}
