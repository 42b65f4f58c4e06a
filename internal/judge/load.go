package judge

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"solitaire/internal/deal"
)

// loadCases reads every case in and below dir, and returns them easiest first.
func loadCases(dir string, note func(string)) ([]testCase, error) {
	inputs, err := CaseFiles(dir, note)
	if err != nil {
		return nil, err
	}
	if len(inputs) == 0 {
		return nil, fmt.Errorf("no .in files in %s", dir)
	}
	all := make([]testCase, len(inputs))
	for i, input := range inputs {
		all[i], err = loadCase(input)
		if err != nil {
			return nil, err
		}
		all[i].difficulty = difficulty(strings.TrimPrefix(input, dir), all[i].deck)
	}
	slices.SortStableFunc(all, easiestFirst)
	if i := slices.IndexFunc(all, func(c testCase) bool { return c.reformatted }); i >= 0 {
		note(all[i].name + " is not in the contest's format, in which spacing and line ends count: " +
			"the solver gets each deal as four lines of 13, with single spaces and LF after every line")
	}
	return all, nil
}

// loadCase reads the case whose deal is in the file input.
func loadCase(input string) (testCase, error) {
	data, err := readFile(input)
	if err != nil {
		return testCase{}, blame(input, err)
	}
	deck, err := deal.Read(bytes.NewReader(data), false, func(string) {})
	if err != nil {
		return testCase{}, blame(input, err)
	}
	c := newCase(filepath.Clean(input), deck)
	c.reformatted = string(data) != deal.Format(deck)
	c.saved, err = savedAnswer(input, c.want)
	return c, err
}

// savedAnswer reads the answer beside input, and checks it against the rules.
func savedAnswer(input, want string) (string, error) {
	file, err := AnswerFile(input)
	if err != nil {
		return "", err
	}
	data, err := readFile(file)
	if err != nil {
		return "", blame(file, err)
	}
	text := deal.Decode(data)
	if !sameAnswer(text, want) {
		return "", fmt.Errorf("%s disagrees with the rules: it has %+.200q, and they give %q",
			filepath.Clean(file), trimSpace(text), trimSpace(want))
	}
	return string(data), nil
}

// readFile returns a file, unless reading it might never end.
func readFile(name string) ([]byte, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > deal.MostBytes:
		return nil, deal.ErrTooLong
	}
	return os.ReadFile(name)
}
