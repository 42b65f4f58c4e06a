//go:build unix

package judge

import (
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"syscall"
)

func shellCommand(line string) []string { return []string{"sh", "-c", line} }

// prepare has cmd start a process group, so that endGroup reaches its children.
// A session would do that too, but would take /dev/tty away from the solver. The
// solver may write to that, and any settings that it changes there stay changed. It
// gets no keys, so "bash -i" runs into the time limit.
func prepare(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func endGroup(cmd *exec.Cmd) { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }

// diedOfStop reports whether one of stopSignals killed a process.
func diedOfStop(state *os.ProcessState) bool {
	status := state.Sys().(syscall.WaitStatus)
	return slices.Contains(stopSignals, os.Signal(status.Signal()))
}

// ignoreJobControl keeps the terminal from suspending the judge, or the solver,
// which inherits this. Ctrl-Z would suspend the judge while its clock ran on, or a
// solver halfway into its process group, and freeze the terminal. And that group is
// in the background, so a solver that used the terminal would wait out its time limit.
// A parent such as make or "go run" is still suspended, and the judge then runs on in
// the background.
func ignoreJobControl() { signal.Ignore(syscall.SIGTSTP, syscall.SIGTTIN, syscall.SIGTTOU) }
