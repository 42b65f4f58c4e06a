//go:build unix

package judge

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// withSample returns a new folder that holds the sample, as 1.in and 1.ans.
func withSample(t *testing.T) string {
	dir := t.TempDir()
	for _, extension := range []string{".in", ".ans"} {
		data, err := os.ReadFile("testdata/cases/sample/sample" + extension)
		if err := errors.Join(err, os.WriteFile(filepath.Join(dir, "1"+extension), data, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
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
		dir := withSample(t)
		os.Remove(filepath.Join(dir, c.name))
		if err := c.create(filepath.Join(dir, c.name)); err != nil {
			t.Fatal(err)
		}
		if got := strings.ReplaceAll(judgeLine("-deals 0 -data "+dir+" echo 2 3S 9D", ""), dir, "DIR"); got != c.want {
			t.Errorf("with %q, got\n%swant\n%s", c.name, got, c.want)
		}
	}
}

// A lockedFS refuses to open anything named "locked". Modes would not stop root.
type lockedFS struct {
	fs.FS
	cause error
}

func (l lockedFS) Open(name string) (fs.File, error) {
	if name == "locked" {
		return nil, l.cause
	}
	return l.FS.Open(name)
}

func TestFolderThatCannotBeRead(t *testing.T) {
	for cause, create := range map[error]func(string) error{
		fs.ErrInvalid:    func(name string) error { return os.Mkdir(name, 0o700) },
		fs.ErrPermission: func(name string) error { return os.Symlink(t.TempDir(), name) },
	} {
		dir := withSample(t)
		if err := create(filepath.Join(dir, "locked")); err != nil {
			t.Fatal(err)
		}
		_, err := folder{lockedFS{os.DirFS(dir), cause}, "DIR"}.cases(nil)
		if err == nil || err.Error() != "DIR/locked: "+cause.Error() {
			t.Errorf("got %v, want DIR/locked: %v", err, cause)
		}
	}
}
