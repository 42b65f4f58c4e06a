package deal

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkLongLine reads a deal after a long line, at 100 KB and at 1 MiB in
// turn. With time in step with the input, the larger takes about ten times as long.
// On a two-core Xeon with Go 1.26 the label takes 12 to 16 times, from run to run.
func BenchmarkLongLine(b *testing.B) {
	list := strings.ReplaceAll(Join(Numbered(1)), " ", "\n")
	for _, c := range []struct{ name, word, end string }{
		{"label", "word ", "deal: " + list},
		{"title-of-near-cards", "SA ", "\n" + list}, // each A and the next S could be a card
	} {
		b.Run(c.name, func(b *testing.B) {
			text := func(size int) string { return strings.Repeat(c.word, (size-len(c.end))/len(c.word)) + c.end }
			compareSizes(b, "100KB", text(100_000), text(MostBytes), Numbered(1))
		})
	}
}

// BenchmarkManyRuns reads a deal below 4,000 and 40,000 lines of AS in turn. Each
// of those lines starts a run. With time in step with the input, the larger takes
// ten times as long or a little more; with quadratic time, about a hundred.
func BenchmarkManyRuns(b *testing.B) {
	text := func(lines int) string { return strings.Repeat("AS\n", lines) + Format(Numbered(1)) }
	compareSizes(b, "4000-lines", text(4_000), text(40_000), Numbered(1))
}

// BenchmarkManyCopies reads a column that repeats one deal 600 and 6,000 times in
// turn. The reader follows the copies to the end, and looks for a different deal
// among them. With time in step with the input, the larger takes about ten times as long.
func BenchmarkManyCopies(b *testing.B) {
	column := rowsOf(1)
	deck := Numbered(1)
	text := func(copies int) string { return strings.Repeat(column.text(deck), copies) }
	compareSizes(b, "600-copies", text(600), text(6_000), deck)
}

// BenchmarkManyShortCopies is like BenchmarkManyCopies, but each copy lacks a card.
// So the search for a different deal tries a long run from every line.
func BenchmarkManyShortCopies(b *testing.B) {
	deck := Numbered(1)
	text := func(copies int) string { return Format(deck) + strings.Repeat(rowsOf(1).text(deck[1:]), copies) }
	compareSizes(b, "600-copies", text(600), text(6_000), deck)
}

// BenchmarkManyRotations repeats a deal's first two cards, each on a line, and the rest
// as an answer, 600 and 6,000 times in turn. Every one of those cards starts a whole run
// with copies below it, and a last card spoils them all. With time in step with the input,
// the larger takes about ten times as long to refuse.
func BenchmarkManyRotations(b *testing.B) {
	deck := Numbered(1)
	once := rowsOf(1).text(deck[:2]) + "50 " + Join(deck[2:]) + "\n"
	text := func(copies int) string { return strings.Repeat(once, copies) + Join(deck[:1]) }
	compareSizes(b, "600-copies", text(600), text(6_000), nil)
}

// compareSizes reports how many times as long the large input takes to read. Both must
// give the deck want, or be refused if that is nil.
func compareSizes(b *testing.B, smallName, small, large string, want []Card) {
	timeToRead := func(text string) float64 {
		runtime.GC() // so that each read starts with an empty heap, as a process does
		start := time.Now()
		if got, err := read(text, false); !slices.Equal(got, want) {
			b.Fatalf("reads as %v, %v", got, err)
		}
		return float64(time.Since(start))
	}
	var smallTime, largeTime float64
	for range b.N {
		smallTime += timeToRead(small)
		largeTime += timeToRead(large)
	}
	b.ReportMetric(largeTime/float64(b.N), "ns/op")
	b.ReportMetric(smallTime/float64(b.N), smallName+"-ns/op")
	b.ReportMetric(largeTime/smallTime, "x-the-time")
}
