package judge

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"unicode"
)

// pasteable returns the words that run program again from a shell. On Windows it
// uses forward slashes, which Git Bash and PowerShell both take.
func pasteable(program string) string {
	program = filepath.ToSlash(shortName(program))
	switch {
	case builtByGoRun(program): // which may delete its binary
		return "go run ."
	case strings.TrimFunc(program, isPlain) == "":
		return program
	}
	return "'" + strings.ReplaceAll(program, "'", `'\''`) + "'"
}

// isPlain reports whether a shell takes r for itself, anywhere in a program's name.
func isPlain(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("/._-+:", r)
}

// builtByGoRun reports whether program is in a folder that Go makes: one to work in,
// like go-build123/b001/exe, or one in its cache, which is named by a hash and "-d".
func builtByGoRun(program string) bool {
	folders := strings.Split(path.Dir(program), "/")
	endsIn := func(depth int, pattern string) bool {
		matches, _ := path.Match(pattern, path.Join(folders[max(len(folders)-depth, 0):]...))
		return matches
	}
	return endsIn(3, "go-build[0-9]*/b[0-9]*/exe") || endsIn(1, strings.Repeat("[0-9a-f]", 64)+"-d")
}

// shortName drops the folder from program, if PATH leads to the same file. Git Bash
// and PowerShell give a program its whole path as its name, even if the user typed
// none, and PowerShell takes a quoted path for a string. A program that LookPath finds
// only by way of the current folder (ErrDot) keeps its folder, as a shell may need it.
func shortName(program string) string {
	name := filepath.Base(program)
	found, err := exec.LookPath(name)
	if err != nil || !sameFile(found, program) {
		return program
	}
	return name
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
