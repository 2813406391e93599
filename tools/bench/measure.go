package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"
)

// A timing is what one whole process took and printed.
type timing struct {
	cpu, wall time.Duration
	peak      int64  // bytes of memory
	output    []byte // standard output, unless the command sends it elsewhere
}

// measure runs a command to its end. A non-zero exit code is an error.
func measure(command *exec.Cmd) (timing, error) {
	var stdout, stderr bytes.Buffer
	if command.Stdout == nil {
		command.Stdout = &stdout
	}
	command.Stderr = &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		return timing{}, fmt.Errorf("%s: %w\n%s", command, err, stderr.Bytes())
	}
	state := command.ProcessState
	return timing{cpu: state.UserTime() + state.SystemTime(), wall: time.Since(start), peak: peakBytes(state), output: stdout.Bytes()}, nil
}

// fastest runs a command several times, and keeps the least CPU time and the
// least wall time: noise only ever adds.
func fastest(runs int, command func() *exec.Cmd) (timing, error) {
	best := timing{cpu: math.MaxInt64, wall: math.MaxInt64}
	for range runs {
		t, err := measure(command())
		if err != nil {
			return timing{}, err
		}
		best = timing{cpu: min(best.cpu, t.cpu), wall: min(best.wall, t.wall), peak: max(best.peak, t.peak), output: t.output}
	}
	return best, nil
}

func geometricMean(ratios []float64) float64 {
	sum := 0.0
	for _, ratio := range ratios {
		sum += math.Log(ratio)
	}
	return math.Exp(sum / float64(len(ratios)))
}

// scratch returns a folder for this run's files, which main removes.
var scratch = sync.OnceValues(func() (string, error) { return os.MkdirTemp("", "gridkit-bench") })

func removeScratch() {
	if dir, err := scratch(); err == nil {
		_ = os.RemoveAll(dir) // the system clears its temporary folder in any case
	}
}

// gridkitBinary builds the command from this checkout, and returns its path.
var gridkitBinary = sync.OnceValues(func() (string, error) {
	dir, err := scratch()
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, "gridkit.exe") // Windows needs the ending; others ignore it
	_, err = measure(exec.Command("go", "build", "-o", path, "./cmd/gridkit"))
	return path, err
})
