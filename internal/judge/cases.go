package judge

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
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

	largestHand int // known only for a case from a file
}

func newCase(name string, deck []deal.Card) testCase {
	want := answer(Reference(deck))
	return testCase{name: name, deck: deck, want: want, saved: want}
}

// A folder holds cases.
type folder struct {
	files fs.FS
	name  string // empty for the built-in cases
}

// show names a file as the user knows it.
func (f folder) show(file string) string {
	if f.name == "" {
		return "built-in case " + strings.TrimSuffix(file, ".in")
	}
	return filepath.Join(f.name, file)
}

// cases returns every case in f. Samples come first, and then those with the
// smallest hands, so that the first failure is the easiest to read.
func (f folder) cases() ([]testCase, error) {
	inputs, err := f.inputs(".")
	if err != nil {
		return nil, err
	} else if len(inputs) == 0 {
		return nil, fmt.Errorf("no .in files in %s", f.name)
	}
	var samples, others []testCase
	for _, input := range inputs {
		c, err := f.load(input)
		if err != nil {
			return nil, err
		}
		if strings.Contains(input, "sample") {
			samples = append(samples, c)
		} else {
			others = append(others, c)
		}
	}
	slices.SortStableFunc(others, func(a, b testCase) int { return cmp.Compare(a.largestHand, b.largestHand) })
	return append(samples, others...), nil
}

// inputs lists the .in files in and below dir, following links. It passes over
// dot files, and the folders in which a Kattis package tests its own validators.
func (f folder) inputs(dir string) (names []string, err error) {
	entries, err := fs.ReadDir(f.files, dir)
	if err != nil {
		return nil, f.blame(dir, err)
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		info, err := fs.Stat(f.files, name)
		switch {
		case strings.HasPrefix(entry.Name(), "."), isValidatorTest(entry.Name()):
		case err == nil && info.IsDir():
			below, err := f.inputs(name)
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

// load reads a case, and checks its answer against the rules.
func (f folder) load(input string) (testCase, error) {
	data, err := fs.ReadFile(f.files, input)
	if err != nil {
		return testCase{}, f.blame(input, err)
	}
	deck, err := deal.Read(bytes.NewReader(data), false, func(string) {})
	if err != nil {
		return testCase{}, f.blame(input, err)
	}
	c := newCase(f.show(input), deck)
	for i := range deck {
		c.largestHand = max(c.largestHand, len(Reference(deck[:i+1])))
	}
	for _, extension := range []string{".ans", ".out"} {
		name := strings.TrimSuffix(input, ".in") + extension
		data, err := fs.ReadFile(f.files, name)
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
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", f.show(file), err)
}

func isValidatorTest(name string) bool {
	return name == "invalid_input" || name == "invalid_output" || name == "valid_output"
}
