package judge

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func casesIn(t *testing.T, dir, name string) []testCase {
	cases, err := folder{os.DirFS(dir), name}.cases(func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestCasesComeEasiestFirst(t *testing.T) {
	var got []string
	for _, c := range casesIn(t, "testdata/cases/package/data", ".") {
		got = append(got, filepath.ToSlash(c.name))
	}
	if want := []string{"sample/1.in", "secret/group/deep/2.in", "secret/1.in"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBuiltInCasesCatchEachMisreading(t *testing.T) {
	cases := casesIn(t, "../../testdata", "")
	for _, r := range misreadings {
		if !slices.ContainsFunc(cases, func(c testCase) bool { return answer(r.play(c.deck)) != c.want }) {
			t.Errorf("no case catches the misreading %q", r.name)
		}
	}
}
