package trial

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"
)

const (
	// maxOutput is how much of each of the program's streams is kept.
	maxOutput = 64 << 10
	// pipeGrace is how long to wait for the output of a program that has
	// ended, since a process that it started may hold the pipes open.
	pipeGrace = 250 * time.Millisecond
)

// execute runs a command until it ends or reaches the time limit. It then
// ends whatever the command started, and no other process.
func execute(ctx context.Context, command []string, limit time.Duration) (ending, error) {
	var stdout, stderr headWriter
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	cmd.WaitDelay = pipeGrace
	endGroup, err := startGroup(cmd)
	if err != nil {
		return ending{}, fmt.Errorf("cannot start %s: %w", command[0], err)
	}

	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	cancelEnding := context.AfterFunc(limited, endGroup)
	err = cmd.Wait()
	inTime := cancelEnding()
	endGroup()

	if ctx.Err() != nil {
		return ending{}, ctx.Err()
	}
	if _, failed := errors.AsType[*exec.ExitError](err); err != nil && !failed && !errors.Is(err, exec.ErrWaitDelay) {
		return ending{}, fmt.Errorf("cannot run %s: %w", command[0], err)
	}
	end := ending{stdout: withoutColors(string(stdout)), stderr: withoutColors(string(stderr))}
	end.running = !inTime && endedByUs(cmd.ProcessState)
	if !end.running {
		end.status = cmd.ProcessState.ExitCode()
		end.crash = crashOf(cmd.ProcessState)
	}
	return end, nil
}

// A headWriter keeps the first maxOutput bytes and drops the rest.
type headWriter []byte

func (w *headWriter) Write(p []byte) (int, error) {
	*w = append(*w, p[:min(len(p), maxOutput-len(*w))]...)
	return len(p), nil
}
