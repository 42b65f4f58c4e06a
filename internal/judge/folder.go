package judge

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// This file says which files of a folder make a case, for -data and for the
// golden test alike.

// CaseFiles lists the .in files in and below dir. It tells note of each file that
// looks like part of a case but is none, such as MINE.IN, or mine.ans alone.
func CaseFiles(dir string, note func(string)) (inputs []string, err error) {
	files, err := filesBelow(dir, new([]fs.FileInfo))
	if err != nil {
		return nil, err
	}
	inACase := map[string]bool{}
	for _, file := range files {
		if filepath.Ext(file) == ".in" {
			inputs = append(inputs, file)
			answer, _ := AnswerFile(file) // if there is none, reading the case will say so
			inACase[file], inACase[answer] = true, true
		}
	}
	for _, file := range files {
		if !inACase[file] && namedLikeACase(file) {
			note(filepath.Clean(file) + " is no part of a case: a case is NAME.in beside NAME.ans or NAME.out")
		}
	}
	return inputs, nil
}

// AnswerFile returns the file beside input that holds its answer.
func AnswerFile(input string) (string, error) {
	for _, extension := range []string{".ans", ".out"} {
		file := strings.TrimSuffix(input, ".in") + extension
		if _, err := os.Stat(file); !errors.Is(err, fs.ErrNotExist) {
			return file, nil
		}
	}
	return "", fmt.Errorf("%s has no .ans or .out file beside it", filepath.Clean(input))
}

// namedLikeACase takes any letter case, and the .txt that Notepad adds. It leaves
// out .out, which is also how a compiled a.out ends.
func namedLikeACase(file string) bool {
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(file), ".txt"))
	return extension == ".in" || extension == ".ans"
}

// validatorTests are the folders in which a Kattis package tests its validators.
var validatorTests = []string{"invalid_input", "invalid_output", "valid_output"}

// filesBelow lists the files in and below dir, apart from dot files and
// validatorTests. It follows links, but to each folder once.
func filesBelow(dir string, seen *[]fs.FileInfo) (files []string, err error) {
	info, _ := os.Stat(dir) // if this fails, so does ReadDir
	if slices.ContainsFunc(*seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
		return nil, nil
	}
	*seen = append(*seen, info)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, blame(dir, err)
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") || slices.Contains(validatorTests, entry.Name()) {
			continue
		}
		name := dir + "/" + entry.Name() // filepath.Join would drop a "link/.." from dir
		if !entry.IsDir() && !mayLinkToFolder(name) {
			files = append(files, name)
			continue
		}
		below, err := filesBelow(name, seen)
		if err != nil {
			return nil, err
		}
		files = append(files, below...)
	}
	return files, nil
}

// mayLinkToFolder reports whether name leads to a folder, or to a place that we
// may not look at. That could hold cases, so it must not be passed over.
func mayLinkToFolder(name string) bool {
	info, err := os.Stat(name)
	if err != nil {
		return errors.Is(err, fs.ErrPermission)
	}
	return info.IsDir()
}

// blame puts the file's name before err, in place of the system call and its path.
func blame(file string, err error) error {
	if pathErr, ok := err.(*fs.PathError); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", filepath.Clean(file), err)
}
