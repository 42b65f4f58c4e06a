//go:build unix

package judge

import (
	"os/exec"
	"syscall"
)

func shellCommand(line string) []string { return []string{"sh", "-c", line} }

// prepare has cmd start a process group, so that endGroup reaches its children.
func prepare(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func endGroup(cmd *exec.Cmd) { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
