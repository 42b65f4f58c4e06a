//go:build unix

package judge

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"solitaire/internal/deal"
)

// folderOf returns a new folder of files. Those with ".in" in their name hold the
// sample, and the others its answer.
func folderOf(t *testing.T, files ...string) string {
	dir, sample := t.TempDir(), builtInCases()[0]
	for _, file := range files {
		name, text := filepath.Join(dir, file), sample.want
		if strings.Contains(strings.ToLower(file), ".in") {
			text = deal.Format(sample.deck)
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// judgeFolder gives the sample's answer to every case in dir.
func judgeFolder(dir string) string {
	return strings.ReplaceAll(judgeLine("-deals 0 -data "+dir+" echo 2 3S 9D", ""), dir, "DIR")
}

func TestWhatACaseIs(t *testing.T) {
	text, err := os.ReadFile("testdata/folders.txt")
	entries := strings.Split(string(text), "\n== ")[1:]
	if len(entries) == 0 {
		t.Fatal("no folders:", err)
	}
	for _, entry := range entries {
		head, want, _ := strings.Cut(entry, "\n\t")
		name, files, _ := strings.Cut(head, "\n")
		want = strings.ReplaceAll(want, "\t", "")
		if got := judgeFolder(folderOf(t, strings.Split(files, "\n")...)); got != want {
			t.Errorf("%s: got\n%swant\n%s", name, got, want)
		}
	}
}

func TestLinkedCaseWithANameInLatin1(t *testing.T) {
	dir := folderOf(t, "1.in", "1.ans")
	if err := errors.Join(os.Symlink("1.in", dir+"/caf\xe9.in"), os.Symlink("1.ans", dir+"/caf\xe9.ans")); err != nil {
		t.Skip(err) // some file systems take only UTF-8
	}
	if got, want := judgeFolder(dir), "passed 2 cases in DIR and 0 shuffles\nexit 0\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestFolderAboveALink(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(folderOf(t, "1.in", "1.ans", "below/notes.txt")+"/below", link); err != nil {
		t.Fatal(err)
	}
	if got, want := judgeFolder(link+"/.."), "passed 1 case in DIR and 0 shuffles\nexit 0\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestOddFiles(t *testing.T) {
	link := func(target string) func(string) error {
		return func(name string) error { return os.Symlink(target, name) }
	}
	fifo := func(name string) error { return syscall.Mkfifo(name, 0o600) }
	huge := func(name string) error { return errors.Join(os.WriteFile(name, nil, 0o600), os.Truncate(name, 2<<20)) }
	for _, c := range []struct {
		name   string
		create func(name string) error
		want   string
	}{
		{"again", link("."), "passed 1 case in DIR and 0 shuffles\nexit 0\n"},
		{"loop", link("loop"), "passed 1 case in DIR and 0 shuffles\nexit 0\n"},
		{"2.in", fifo, "solitaire: DIR/2.in: not a regular file\nexit 1\n"},
		{"1.ans", fifo, "solitaire: DIR/1.ans: not a regular file\nexit 1\n"},
		{"1.ans", huge, "solitaire: DIR/1.ans: more than 1 MiB of input\nexit 1\n"},
		{"\x1b[2J\r.in", link("1.in"), `solitaire: DIR/\x1b[2J\r.in has no .ans or .out file beside it` + "\nexit 1\n"},
	} {
		dir := folderOf(t, "1.in", "1.ans")
		os.Remove(filepath.Join(dir, c.name))
		if err := c.create(filepath.Join(dir, c.name)); err != nil {
			t.Fatal(err)
		}
		if got := judgeFolder(dir); got != c.want {
			t.Errorf("with %q, got\n%swant\n%s", c.name, got, c.want)
		}
	}
}

func TestFolderThatCannotBeRead(t *testing.T) {
	if os.Geteuid() == 0 { // whom no mode stops
		const nobody = 65534
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skip(err)
		}
		t.Cleanup(func() { syscall.Seteuid(0) })
		t.Setenv("TMPDIR", "/tmp")
	}
	dir, linking := folderOf(t, "1.in", "1.ans"), folderOf(t, "1.in", "1.ans")
	if err := errors.Join(os.Mkdir(dir+"/locked", 0), os.Symlink(dir+"/locked/cases", linking+"/locked")); err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{dir, linking} {
		if got, want := judgeFolder(dir), "solitaire: DIR/locked: permission denied\nexit 1\n"; got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}
