package deal

import (
	"runtime"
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
			timeToRead := func(size int) float64 {
				text := strings.Repeat(c.word, (size-len(c.end))/len(c.word)) + c.end
				runtime.GC() // so that each read starts with an empty heap, as a process does
				start := time.Now()
				if _, err := read(text, false); err != nil {
					b.Fatal(err)
				}
				return float64(time.Since(start))
			}
			var small, large float64
			for range b.N {
				small += timeToRead(100_000)
				large += timeToRead(MostBytes)
			}
			b.ReportMetric(large/float64(b.N), "ns/op")
			b.ReportMetric(small/float64(b.N), "100KB-ns/op")
			b.ReportMetric(large/small, "x-the-time")
		})
	}
}
