package main

import (
	"bufio"
	_ "embed"
	"encoding/json"
	"io"
	"maps"
	"math"
	"os"
	"os/exec"
	"time"
)

//go:embed drivers/opencv.py
var opencvDriver string

// Both sides repeat a job at least this often and this long, and keep the least
// CPU time.
const (
	minRuns = 2
	minTime = 60 * time.Millisecond
)

// batchFor returns how many calls are timed as one, so that the clock can
// measure a small map.
func batchFor(side int) int { return max(1, 1<<20/(side*side)) }

// leastTime is the driver's timing loop, for work done in this process.
func leastTime(side int, work func()) time.Duration {
	least, total := time.Duration(math.MaxInt64), time.Duration(0)
	batch := batchFor(side)
	for runs := 0; runs < minRuns || total < minTime; runs++ {
		start := cpuTime()
		for range batch {
			work()
		}
		took := cpuTime() - start
		least = min(least, took)
		total += took
	}
	return least / time.Duration(batch)
}

// opencv is a running driver. It ends when its input does.
type opencv struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Reader
}

func startOpenCV(python string) *opencv {
	process := exec.Command(python, "-c", opencvDriver)
	process.Stderr = os.Stderr
	cv := &opencv{process, must(process.StdinPipe()), bufio.NewReader(must(process.StdoutPipe()))}
	require(process.Start())
	return cv
}

func (cv *opencv) stop() {
	_ = cv.in.Close() // Wait reports what matters
	require(cv.process.Wait())
}

// run returns the time of one of the driver's jobs, and its results.
func (cv *opencv) run(request map[string]any, side int, image []byte) (time.Duration, [][]byte) {
	maps.Copy(request, map[string]any{"side": side, "batch": batchFor(side), "minRuns": minRuns, "minNanoseconds": minTime})
	require(json.NewEncoder(cv.in).Encode(request))
	must(cv.in.Write(image))
	var reply struct {
		Nanoseconds time.Duration
		Lengths     []int
	}
	line, err := cv.out.ReadBytes('\n')
	if err != nil {
		failf("OpenCV gave no reply: %w", err)
	}
	require(json.Unmarshal(line, &reply))
	results := make([][]byte, len(reply.Lengths))
	for i, length := range reply.Lengths {
		results[i] = make([]byte, length)
		must(io.ReadFull(cv.out, results[i]))
	}
	return reply.Nanoseconds, results
}
