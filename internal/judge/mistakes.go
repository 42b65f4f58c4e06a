package judge

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// This file explains a command that does not run what its user meant.

// cannotRunCodes are the exit codes that say that a program could not be run.
// The first two are sh's. On Windows, batch files and the stub for Python give
// 9009. As far as we can read, cmd /c itself gives 1, which looks like a crash.
var cannotRunCodes = []int{126, 127, 9009}

// neverStarted reports whether r ended before the solver itself could run.
func (r run) neverStarted() bool {
	return r.stdout == "" && slices.Contains(cannotRunCodes, r.exitCode)
}

// cannotStart says why the solver did not start. If the first line of a script
// is at fault, the system's cause would blame the script as missing.
func (s solver) cannotStart(cause error) error {
	cause = cmp.Or(checkFirstLine(s.words()[0]), cause)
	return fmt.Errorf("cannot start %s: %w", strings.Join(s.command, " "), cause)
}

// checkFirstLine returns an error if program is a script whose #! line names a
// program that is not there.
func checkFirstLine(program string) error {
	script, _ := exec.LookPath(program)
	line := firstLine(script)
	interpreter, isScript := strings.CutPrefix(line, "#!")
	switch {
	case !isScript || installed(interpreter):
		return nil
	case strings.HasSuffix(line, "\r"):
		return fmt.Errorf("the first line of %s, %q, ends in CRLF: save the file with LF line ends", script, line)
	}
	return fmt.Errorf("the first line of %s, %q, names a program that is not there", script, line)
}

// firstLine returns the start of a file up to LF, or nothing if it cannot be read.
func firstLine(name string) string {
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	line, _ := bufio.NewReader(file).ReadSlice('\n')
	return strings.TrimSuffix(string(line), "\n")
}

// installed reports whether there is an interpreter like "/bin/sh -e" or
// "/usr/bin/env python3". As for the system, a CR is part of its name.
func installed(interpreter string) bool {
	words := strings.FieldsFunc(interpreter, func(r rune) bool { return r == ' ' || r == '\t' })
	if len(words) == 0 {
		return false
	}
	_, err := os.Stat(words[0])
	if filepath.Base(words[0]) == "env" && len(words) == 2 {
		_, notOnPath := exec.LookPath(words[1])
		err = errors.Join(err, notOnPath)
	}
	return err == nil
}

// noteSeveralFiles tells note if the command names several files of one kind, as
// python3 class/*.py does. That runs only the first, but go run a.go b.go is sound.
func (s solver) noteSeveralFiles(note func(string)) {
	firstOfKind := map[string]string{}
	for _, name := range s.words() {
		info, err := os.Stat(name)
		if err != nil || info.IsDir() {
			continue
		}
		kind := cmp.Or(filepath.Ext(name), filepath.Dir(name)+"/") // programs go by their folder
		first, seen := firstOfKind[kind]
		if !seen {
			firstOfKind[kind] = name
		} else if name != first {
			note(fmt.Sprintf("%s and %s are parts of one command, which gets one verdict: to judge each file, use a shell loop", first, name))
			return
		}
	}
}

// words returns the words of the command. Those of a shell line are a guess,
// which is good enough for a hint: it expands patterns, but knows no quoting.
func (s solver) words() (words []string) {
	if _, err := os.Stat(s.command[0]); err == nil || len(s.command) > 1 {
		return s.command
	}
	for _, word := range strings.Fields(s.command[0]) {
		names, _ := filepath.Glob(word)
		if names == nil {
			names = []string{word}
		}
		words = append(words, names...)
	}
	return words
}
