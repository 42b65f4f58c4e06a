package judge

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// pasteable returns the words that run program again from a shell.
func pasteable(program string) string {
	program = shortName(program)
	switch {
	case strings.Contains(program, "go-build"): // go run may delete its binary
		return "go run ."
	case strings.ContainsAny(program, " \t'\"$&()*;<>?[]`|#!"):
		return "'" + strings.ReplaceAll(program, "'", `'\''`) + "'"
	}
	return program
}

// shortName drops the folder from program, if PATH leads to the same file. Git Bash
// and PowerShell give a program its whole path as its name, even if the user typed
// none. Bash would eat its backslashes, and PowerShell takes it for a string if quoted.
func shortName(program string) string {
	name := filepath.Base(program)
	path, err := exec.LookPath(name)
	if err != nil || !sameFile(path, program) {
		return program
	}
	return name
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
