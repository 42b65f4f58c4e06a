package judge

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestCasesComeEasiestFirst(t *testing.T) {
	cases, err := folder{os.DirFS("testdata/cases/package/data"), "."}.cases(func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, c := range cases {
		got = append(got, filepath.ToSlash(c.name))
	}
	if want := []string{"sample/1.in", "secret/group/deep/2.in", "secret/1.in"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
