package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// field lays out one labelled part of a report.
func field(label, text string) string {
	text = cmp.Or(trimSpace(strings.ReplaceAll(text, "\r\n", "\n")), "(nothing)")
	return fmt.Sprintf("%-10s%s\n", label+":", strings.ReplaceAll(text, "\n", "\n          "))
}

// shorten keeps the start and the end of text. Java and the sanitizers give the
// cause of a crash first, and Python gives it last.
func shorten(text string) string {
	const keptLines, keptBytes = 10, 1000 // at each end
	lines := strings.SplitAfter(text, "\n")
	n := strings.Count(strings.TrimRight(text, "\r\n"), "\n") + 1 // without blank lines at the end
	if n > 2*keptLines+1 {
		text = strings.Join(slices.Replace(lines, keptLines, n-keptLines, "...\n"), "")
	}
	if len(text) > 2*keptBytes {
		text = text[:charStart(text, keptBytes)] + " ... " + text[charStart(text, len(text)-keptBytes):]
	}
	return text
}

// charStart returns the start of the character that text[i] is part of, so that a cut
// there breaks none.
func charStart[T string | []byte](text T, i int) int {
	for start := i; start >= 0 && start > i-utf8.UTFMax; start-- {
		if utf8.RuneStart(text[start]) {
			return start
		}
	}
	return i // text is not UTF-8 here
}

// visible spells out the characters that a terminal would act on, like ESC and CR.
func visible(text string) (shown string) {
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			shown += string(r)
		} else {
			shown += strings.Trim(strconv.QuoteRune(r), "'")
		}
	}
	return shown
}

// ink returns the characters of text that leave a mark on the screen.
func ink(text string) string {
	const brailleBlank = '\u2800'
	return strings.Map(func(r rune) rune {
		hasShape := unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol)
		isFiller := r == brailleBlank || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
		if hasShape && !isFiller {
			return r
		}
		return -1
	}, text)
}

func lastLine(text string) string {
	text = trimSpace(text)
	return text[strings.LastIndex(text, "\n")+1:]
}

func plural(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
