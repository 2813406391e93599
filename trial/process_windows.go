package trial

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"

	"golang.org/x/sys/windows"
)

// killStatus is the exit status of a process that the trial ends.
const killStatus = 0x4b494c4c

// startGroup starts the command in a job object of its own, which the
// processes that it starts inherit, and returns a function that ends that job.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	// These calls fail if the process has ended already, which is as good.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return sync.OnceFunc(func() {
		_ = cmd.Process.WithHandle(func(process uintptr) {
			_ = windows.TerminateProcess(windows.Handle(process), killStatus)
		})
		_ = windows.TerminateJobObject(job, killStatus)
		_ = windows.CloseHandle(job)
	}), nil
}

func endedByUs(state *os.ProcessState) bool { return state.ExitCode() == killStatus }

// crashOf names the exception that ended a process, or returns "".
func crashOf(state *os.ProcessState) string {
	// An unhandled exception exits with its own code, such as 0xC0000005.
	if code := uint32(state.ExitCode()); code>>28 == 0xC {
		return fmt.Sprintf("exception 0x%X", code)
	}
	return ""
}
