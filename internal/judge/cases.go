package judge

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"solitaire/internal/deal"
)

// A testCase is a deal and its answer.
type testCase struct {
	name  string
	deck  []deal.Card
	want  string
	saved string // want as its file has it, which -exact takes too

	difficulty  int  // its largest hand, or 0 for a sample
	reformatted bool // its file is not in the contest's format
}

func newCase(name string, deck []deal.Card) testCase {
	want := answer(Reference(deck))
	return testCase{name: name, deck: deck, want: want, saved: want}
}

// builtInCases returns the cases in the folder testdata of files, easiest first.
// Anyone may be halfway through adding one there, so it leaves out those that do
// not load, and tells note.
func builtInCases(files fs.FS, note func(string)) (cases []testCase) {
	inputs, _ := fs.Glob(files, "testdata/[^.]*.in") // it fails only on a bad pattern
	for _, input := range inputs {
		c, err := folder{files: files}.load(input)
		if err != nil {
			note("left out a built-in case: " + err.Error())
			continue
		}
		c.name = "built-in case " + strings.TrimSuffix(path.Base(input), ".in")
		cases = append(cases, c)
	}
	slices.SortStableFunc(cases, easiestFirst)
	return cases
}

// easiestFirst puts samples first, and then the cases with the smallest hands,
// so that the first failure is the easiest to read.
func easiestFirst(a, b testCase) int { return a.difficulty - b.difficulty }

// CaseFiles lists the .in files that -data dir would use, as paths within dir.
func CaseFiles(dir string) ([]string, error) {
	return folder{os.DirFS(dir), dir}.inputs(".", new([]fs.FileInfo))
}

// A folder holds cases.
type folder struct {
	files fs.FS
	name  string
}

// show names a file as the user knows it.
func (f folder) show(file string) string { return filepath.Join(f.name, file) }

// cases returns every case in and below f, easiest first.
func (f folder) cases(note func(string)) ([]testCase, error) {
	inputs, err := f.inputs(".", new([]fs.FileInfo))
	if err != nil {
		return nil, err
	} else if len(inputs) == 0 {
		return nil, fmt.Errorf("no .in files in %s", f.name)
	}
	all := make([]testCase, len(inputs))
	for i, input := range inputs {
		if all[i], err = f.load(input); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(all, easiestFirst)
	if i := slices.IndexFunc(all, func(c testCase) bool { return c.reformatted }); i >= 0 {
		note(all[i].name + " is not in the contest's format: the solver gets each deal as four lines of 13, not as it was saved")
	}
	return all, nil
}

// validatorTests are the folders in which a Kattis package tests its validators.
var validatorTests = []string{"invalid_input", "invalid_output", "valid_output"}

// inputs lists the .in files in and below dir. It follows links, but to each folder once.
func (f folder) inputs(dir string, seen *[]fs.FileInfo) (names []string, err error) {
	info, _ := fs.Stat(f.files, dir) // if this fails, so does ReadDir
	if slices.ContainsFunc(*seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
		return nil, nil
	}
	*seen = append(*seen, info)
	entries, err := fs.ReadDir(f.files, dir)
	if err != nil {
		return nil, f.blame(dir, err)
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		info, err := fs.Stat(f.files, name)
		switch {
		case strings.HasPrefix(entry.Name(), "."), slices.Contains(validatorTests, entry.Name()):
		case entry.IsDir(), err == nil && info.IsDir(), errors.Is(err, fs.ErrPermission):
			below, err := f.inputs(name, seen)
			if err != nil {
				return nil, err
			}
			names = append(names, below...)
		case path.Ext(name) == ".in":
			names = append(names, name)
		}
	}
	return names, nil
}

// read returns a file, unless reading it might never end.
func (f folder) read(name string) ([]byte, error) {
	switch info, err := fs.Stat(f.files, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > deal.MostBytes:
		return nil, deal.ErrTooLong
	}
	return fs.ReadFile(f.files, name)
}

// load reads a case, and checks its answer against the rules.
func (f folder) load(input string) (testCase, error) {
	data, readErr := f.read(input)
	deck, err := deal.Read(bytes.NewReader(data), false, func(string) {})
	if err = cmp.Or(readErr, err); err != nil {
		return testCase{}, f.blame(input, err)
	}
	c := newCase(f.show(input), deck)
	c.reformatted = string(data) != deal.Format(deck)
	for n := 1; n <= len(deck) && !strings.Contains(input, "sample"); n++ {
		c.difficulty = max(c.difficulty, len(Reference(deck[:n])))
	}
	for _, extension := range []string{".ans", ".out"} {
		name := strings.TrimSuffix(input, ".in") + extension
		data, err := f.read(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return c, f.blame(name, err)
		}
		if text := deal.Decode(data); !sameAnswer(text, c.want) {
			return c, fmt.Errorf("%s disagrees with the rules: it has %+.200q, and they give %q",
				f.show(name), strings.TrimSpace(text), strings.TrimSpace(c.want))
		}
		c.saved = string(data)
		return c, nil
	}
	return c, fmt.Errorf("%s has no .ans or .out file beside it", c.name)
}

// blame puts the file's name before err, in place of a path within f.
func (f folder) blame(file string, err error) error {
	if pathErr, ok := err.(*fs.PathError); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", f.show(file), err)
}
