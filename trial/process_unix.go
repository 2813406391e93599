//go:build unix

package trial

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// startGroup starts the command in a process group of its own, and returns a
// function that ends that group.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return sync.OnceFunc(func() {
		// Both fail only if there is nothing left to end.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill() // it may have left its group
	}), nil
}

func endedByUs(state *os.ProcessState) bool {
	status, ok := state.Sys().(syscall.WaitStatus)
	return ok && status.Signaled() && status.Signal() == syscall.SIGKILL
}

// crashOf names the signal that ended a process, or returns "".
func crashOf(state *os.ProcessState) string {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return status.Signal().String()
	}
	// A wrapper script passes on its child's death as 128 plus the signal.
	switch signal := syscall.Signal(state.ExitCode() - 128); signal {
	case syscall.SIGSEGV, syscall.SIGABRT, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGILL:
		return signal.String()
	}
	return ""
}
