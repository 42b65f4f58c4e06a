package judge

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// This file explains a command that does not run what its user meant.

// cannotRunCodes are the exit codes that say that a program could not be run.
// The first two are sh's. On Windows, batch files and the stub for Python give
// 9009. cmd /c is said to give 1 for a missing program, which we have not tried
// on Windows. Any solver may give 1, so that is reported as a crash.
var cannotRunCodes = []int{126, 127, 9009}

// neverStarted reports whether r ended before the solver itself could run.
func (r run) neverStarted() bool {
	return r.stdout == "" && slices.Contains(cannotRunCodes, r.exitCode)
}

// cannotStart says why the solver did not start. The system says "no such file"
// of a script whose interpreter is missing, too, and a CR counts as part of that name.
func (s solver) cannotStart(cause error) error {
	err := fmt.Errorf("cannot start %s: %w", strings.Join(s.command, " "), cause)
	_, lookErr := exec.LookPath(s.command[0])
	isThere := lookErr == nil
	if isThere && errors.Is(cause, fs.ErrNotExist) {
		return fmt.Errorf("%w, though the file is there: if it is a script, look at its #! line and its line ends", err)
	}
	return err
}

// noteSeveralFiles tells note if separate arguments name files with one extension, as
// python3 class/*.py does. That runs only the first, but go run a.go b.go is sound.
func (s solver) noteSeveralFiles(note func(string)) {
	firstWith := map[string]string{} // by extension
	for _, name := range s.command {
		extension := filepath.Ext(name)
		info, err := os.Stat(name)
		if extension == "" || err != nil || info.IsDir() {
			continue
		}
		first, seen := firstWith[extension]
		if !seen {
			firstWith[extension] = name
		} else if name != first {
			note(fmt.Sprintf("%s and %s are parts of one command, which gets one verdict: to judge each file, use a shell loop", first, name))
			return
		}
	}
}
