package judge

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// longLines has characters of each size, at each offset from either end.
func longLines() (lines []string) {
	for _, char := range []string{"é", "’", "🂡"} {
		for shift := range utf8.UTFMax {
			margin := strings.Repeat("x", shift)
			lines = append(lines, margin+strings.Repeat(char, 3000)+margin)
		}
	}
	return lines
}

func TestShortenCutsBetweenCharacters(t *testing.T) {
	for _, line := range longLines() {
		start, end, cut := strings.Cut(shorten(line), " ... ")
		if !cut || !utf8.ValidString(start) || !utf8.ValidString(end) || !strings.HasPrefix(line, start) || !strings.HasSuffix(line, end) {
			t.Errorf("%.8q is cut to %q and %q", line, start, end)
		}
	}
}

func TestShortenKeepsBothEndsOfOtherBytes(t *testing.T) {
	kept := strings.Repeat("\x80", 1000)
	if got := shorten("x" + strings.Repeat(kept, 3)); got != "x"+kept[1:]+" ... "+kept {
		t.Errorf("got %q", got)
	}
}

// A pipe may hand over a character in parts.
func TestCaptureCutsBetweenCharacters(t *testing.T) {
	for _, line := range longLines() {
		for _, step := range []int{1, 7, len(line)} {
			c := capture{size: 100, onOverflow: func() {}}
			for i := 0; i < len(line); i += step {
				c.Write([]byte(line[i:min(i+step, len(line))]))
			}
			if !utf8.Valid(c.text) || len(c.text) >= c.size+utf8.UTFMax {
				t.Errorf("%.8q, in parts of %d bytes, is cut to %q", line, step, c.text)
			}
		}
	}
}
