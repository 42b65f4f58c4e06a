package judge

import (
	"slices"
	"strings"
)

// isSpace takes only ASCII for white space, as Kattis does; strings.Fields
// would let a no-break space pass.
func isSpace(r rune) bool { return strings.ContainsRune(" \t\n\v\f\r", r) }

func tokens(text string) []string { return strings.FieldsFunc(text, isSpace) }

// trimSpace trims only what isSpace takes; strings.TrimSpace would hide a fault.
func trimSpace(text string) string { return strings.TrimFunc(text, isSpace) }

// upper folds only ASCII case, as Kattis does; strings.ToUpper makes S of ſ.
func upper(text string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return r - 'a' + 'A'
		}
		return r
	}, text)
}

// sameAnswer reports whether a and b differ at most in spacing and case.
func sameAnswer(a, b string) bool { return slices.Equal(tokens(upper(a)), tokens(upper(b))) }
