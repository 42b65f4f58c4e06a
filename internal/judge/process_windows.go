package judge

import (
	"os"
	"os/exec"
	"slices"
	"syscall"
)

var cmdShell = []string{"cmd", "/s", "/c"}

func shellCommand(line string) []string {
	if _, err := exec.LookPath("sh"); err == nil {
		return []string{"sh", "-c", line}
	}
	return append(cmdShell, line)
}

// prepare hands a shell line over as it was typed, since cmd does not undo the
// quoting that other programs expect.
func prepare(cmd *exec.Cmd) {
	last := len(cmd.Args) - 1
	if slices.Equal(cmd.Args[:last], cmdShell) {
		cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /s /c "` + cmd.Args[last] + `"`}
	}
}

// endGroup does nothing: without process groups, only the solver itself is stopped.
func endGroup(*exec.Cmd) {}

// diedOfStop reports whether Ctrl-C killed a process. It reaches all that share the console.
func diedOfStop(state *os.ProcessState) bool {
	const statusControlCExit = 0xC000013A
	return uint32(state.ExitCode()) == statusControlCExit
}

// ignoreJobControl does nothing, since Windows has none.
func ignoreJobControl() {}
