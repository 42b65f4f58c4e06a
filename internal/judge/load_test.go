package judge

import (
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
