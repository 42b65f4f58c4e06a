package judge

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestCasesComeEasiestFirst(t *testing.T) {
	const dir = "testdata/cases/package/data/"
	cases, err := loadCases(dir, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, c := range cases {
		got = append(got, strings.TrimPrefix(filepath.ToSlash(c.name), dir))
	}
	if want := []string{"sample/1.in", "secret/group/deep/2.in", "secret/1.in"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSavedAnswerShowsItsInvisibleCharacter(t *testing.T) {
	name := filepath.Join(t.TempDir(), "1")
	for saved, shown := range map[string]string{
		"2 3S 9D\u00a0\n":   `it has "2 3S 9D\u00a0",`,
		"\u30002 3S 9D\n":   `it has "\u30002 3S 9D",`,
		"2 3S 9D\n\u00a0\n": `it has "2 3S 9D\n\u00a0",`,
	} {
		if err := os.WriteFile(name+".ans", []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := savedAnswer(name+".in", sampleAnswer); err == nil || !strings.Contains(err.Error(), shown) {
			t.Errorf("%+q gives error %v", saved, err)
		}
	}
}
