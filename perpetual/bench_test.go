package main

import (
	"runtime"
	"testing"
	"time"
)

// race times fast and slow in turn, so that noise hits both, and reports the
// games a second of each and their ratio.
func race(b *testing.B, games int64, fastName string, fast func(), slowName string, slow func()) {
	var fastTime, slowTime time.Duration
	for range b.N {
		start := time.Now()
		fast()
		middle := time.Now()
		slow()
		fastTime += middle.Sub(start)
		slowTime += time.Since(middle)
	}
	played := float64(games) * float64(b.N)
	b.ReportMetric(0, "ns/op") // hides it
	b.ReportMetric(played/fastTime.Seconds(), fastName+"-games/s")
	b.ReportMetric(played/slowTime.Seconds(), slowName+"-games/s")
	b.ReportMetric(slowTime.Seconds()/fastTime.Seconds(), "x-as-fast")
}

func BenchmarkEngine(b *testing.B) {
	s := deals(standard, 13, 1, 2000)
	race(b, s.games, "engine", func() { s.tally(1) }, "reference", func() {
		for n := range s.games {
			reference(standard, defaultRounds, numberedDeal(s.first+n, 13))
		}
	})
}

func BenchmarkOddsCores(b *testing.B)   { raceCores(b, deals(standard, 13, 1, 50_000)) }
func BenchmarkCensusCores(b *testing.B) { raceCores(b, census(4)) }

func raceCores(b *testing.B, s survey) {
	race(b, s.games, "all-cores", func() { s.tally(runtime.NumCPU()) }, "one-core", func() { s.tally(1) })
}
