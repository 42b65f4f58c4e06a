package judge

import (
	"bytes"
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
	}
	if len(inputs) == 0 {
		return nil, fmt.Errorf("no .in files in %s", f.name)
	}
	all := make([]testCase, len(inputs))
	for i, input := range inputs {
		all[i], err = f.load(input)
		if err != nil {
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
		if strings.HasPrefix(entry.Name(), ".") || slices.Contains(validatorTests, entry.Name()) {
			continue
		}
		name := path.Join(dir, entry.Name())
		if entry.IsDir() || f.mayLinkToFolder(name) {
			below, err := f.inputs(name, seen)
			if err != nil {
				return nil, err
			}
			names = append(names, below...)
		} else if path.Ext(name) == ".in" {
			names = append(names, name)
		}
	}
	return names, nil
}

// mayLinkToFolder reports whether name leads to a folder, or to a place that we
// may not look at. That could hold cases, so it must not be passed over.
func (f folder) mayLinkToFolder(name string) bool {
	info, err := fs.Stat(f.files, name)
	if err != nil {
		return errors.Is(err, fs.ErrPermission)
	}
	return info.IsDir()
}

// read returns a file, unless reading it might never end.
func (f folder) read(name string) ([]byte, error) {
	info, err := fs.Stat(f.files, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > deal.MostBytes:
		return nil, deal.ErrTooLong
	}
	return fs.ReadFile(f.files, name)
}

// load reads the case whose deal is in the file input.
func (f folder) load(input string) (testCase, error) {
	data, err := f.read(input)
	if err != nil {
		return testCase{}, f.blame(input, err)
	}
	deck, err := deal.Read(bytes.NewReader(data), false, func(string) {})
	if err != nil {
		return testCase{}, f.blame(input, err)
	}
	c := newCase(f.show(input), deck)
	c.difficulty = difficulty(input, deck)
	c.reformatted = string(data) != deal.Format(deck)
	c.saved, err = f.savedAnswer(input, c.want)
	return c, err
}

// savedAnswer reads the answer beside input, and checks it against the rules.
func (f folder) savedAnswer(input, want string) (string, error) {
	for _, extension := range []string{".ans", ".out"} {
		name := strings.TrimSuffix(input, ".in") + extension
		data, err := f.read(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return "", f.blame(name, err)
		}
		text := deal.Decode(data)
		if !sameAnswer(text, want) {
			return "", fmt.Errorf("%s disagrees with the rules: it has %+.200q, and they give %q",
				f.show(name), strings.TrimSpace(text), strings.TrimSpace(want))
		}
		return string(data), nil
	}
	return "", fmt.Errorf("%s has no .ans or .out file beside it", f.show(input))
}

// blame puts the file's name before err, in place of a path within f.
func (f folder) blame(file string, err error) error {
	if pathErr, ok := err.(*fs.PathError); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", f.show(file), err)
}
