//go:build !unix

package judge

import "os/exec"

func shellCommand(line string) []string {
	if _, err := exec.LookPath("sh"); err == nil {
		return []string{"sh", "-c", line}
	}
	return []string{"cmd", "/c", line}
}

// Without process groups, only the solver itself is ever stopped.

func makeGroup(*exec.Cmd) {}

func endGroup(*exec.Cmd) {}
