//go:build unix

package judge

import (
	"os/exec"
	"os/signal"
	"syscall"
)

func shellCommand(line string) []string { return []string{"sh", "-c", line} }

// prepare has cmd start a process group, so that endGroup reaches its children.
// A session would do that too, but would take /dev/tty away from the solver.
func prepare(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func endGroup(cmd *exec.Cmd) { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }

// ignoreCtrlZ holds for the solver too, which inherits it. Ctrl-Z would stop the
// judge while its clock ran on, or stop a solver halfway into its process group
// and freeze the terminal.
func ignoreCtrlZ() { signal.Ignore(syscall.SIGTSTP) }
