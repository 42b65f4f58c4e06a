//go:build unix

package judge

import (
	"os/exec"
	"syscall"
)

func shellCommand(line string) []string { return []string{"sh", "-c", line} }

// prepare has cmd start a session, and with it a process group, so that endGroup
// reaches its children. With a group alone, a Ctrl-Z just as cmd starts can stop
// it halfway and freeze the terminal.
func prepare(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

func endGroup(cmd *exec.Cmd) { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
