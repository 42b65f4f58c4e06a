//go:build unix

package judge

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestPasteable(t *testing.T) {
	hash := strings.Repeat("a1", 32)
	for program, want := range map[string]string{
		"_build/solitaire":                    "_build/solitaire",
		"/home/josé/c++/v1.2-a/solitaire":     "/home/josé/c++/v1.2-a/solitaire",
		"Al's tools/solitaire":                `'Al'\''s tools/solitaire'`,
		"/tmp/go-build123/b001/exe/solitaire": "go run .",
		"/cache/a1/" + hash + "-d/solitaire":  "go run .",
		"go-builds/solitaire":                 "go-builds/solitaire",
		"go-build/solitaire":                  "go-build/solitaire",
		"my-go-build1/b001/exe/solitaire":     "my-go-build1/b001/exe/solitaire",
		"go-build1/b001/exe/copies/solitaire": "go-build1/b001/exe/copies/solitaire",
		"/cache/a1/a1-d/solitaire":            "/cache/a1/a1-d/solitaire",
	} {
		if got := pasteable(program); got != want {
			t.Errorf("%s is written %s, want %s", program, got, want)
		}
	}
}

// Bash expands more than sh does, as in {x,y}, so it is tried too if it is there.
func TestShellRunsWhatIsPasted(t *testing.T) {
	root := t.TempDir()
	folders := []string{"{x,y}", "{1..3}", "[a]", "~", "$HOME", "a\tb"}
	for _, mark := range " !\"#$%&'()*+,-.:;<=>?@[\\]^_`{|}~" {
		folders = append(folders, fmt.Sprintf("a%cb", mark))
	}
	for _, folder := range folders {
		program := folder + "/solitaire"
		if err := os.Mkdir(filepath.Join(root, folder), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(root, program), []byte(`printf %s "$0"`), 0o777); err != nil {
			t.Fatal(err)
		}
		for _, shell := range []string{"sh", "bash"} {
			cmd := exec.Command(shell, "-c", "echo | "+pasteable(program))
			cmd.Dir = root
			if ran, err := cmd.CombinedOutput(); string(ran) != program && !errors.Is(err, exec.ErrNotFound) {
				t.Errorf("%s gives %q, %v", cmd, ran, err)
			}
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
	here, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	relative := strings.Repeat("../", strings.Count(here, "/")) + own // LookPath gives ErrDot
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
		{[]string{relative}, wholePath},
	} {
		t.Setenv("PATH", strings.Join(c.path, ":"))
		if got := pasteable(program); got != c.want {
			t.Errorf("with the PATH %q, got %s, want %s", c.path, got, c.want)
		}
	}
	t.Setenv("PATH", own)
	if got := pasteable(linked + "/solitaire"); got != "solitaire" {
		t.Errorf("started by a link, got %s, want solitaire", got)
	}
}
