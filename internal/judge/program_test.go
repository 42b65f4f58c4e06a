//go:build unix

package judge

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPasteable(t *testing.T) {
	for program, want := range map[string]string{
		"_build/solitaire":             "_build/solitaire",
		"Al's tools/solitaire":         `'Al'\''s tools/solitaire'`,
		"go-build1/b001/exe/solitaire": "go run .",
	} {
		if got := pasteable(program); got != want {
			t.Errorf("%s is written %s, want %s", program, got, want)
		}
	}
}

func TestBareNameOnlyIfPathLeadsToThisProgram(t *testing.T) {
	root := t.TempDir()
	folder := func(name string) string {
		dir := filepath.Join(root, name)
		if err := os.Mkdir(dir, 0o777); err != nil {
			t.Fatal(err)
		}
		return dir
	}
	own, other, linked, empty := folder("my tools"), folder("other"), folder("linked"), folder("empty")
	for _, dir := range []string{own, other} {
		if err := os.WriteFile(dir+"/solitaire", nil, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	program := own + "/solitaire"
	if err := os.Symlink(program, linked+"/solitaire"); err != nil {
		t.Fatal(err)
	}
	wholePath := "'" + program + "'"
	for _, c := range []struct {
		path []string
		want string
	}{
		{[]string{own}, "solitaire"},
		{[]string{empty, own, other}, "solitaire"},
		{[]string{linked}, "solitaire"},
		{[]string{other, own}, wholePath},
		{[]string{empty}, wholePath},
	} {
		t.Setenv("PATH", strings.Join(c.path, ":"))
		if got := pasteable(program); got != c.want {
			t.Errorf("with the PATH %q, got %s, want %s", c.path, got, c.want)
		}
	}
}
