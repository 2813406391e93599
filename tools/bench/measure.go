package main

import (
	"bufio"
	"bytes"
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// A timing is what one whole process took and printed.
type timing struct {
	cpu, wall time.Duration
	peak      int64  // bytes of memory
	output    []byte // standard output, unless the command sends it elsewhere
}

// measure runs a command to its end. A non-zero exit code is a failure.
func measure(command *exec.Cmd) timing {
	var stdout, stderr bytes.Buffer
	if command.Stdout == nil {
		command.Stdout = &stdout
	}
	command.Stderr = &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		failf("%s: %w\n%s", command, err, stderr.Bytes())
	}
	state := command.ProcessState
	return timing{cpu: state.UserTime() + state.SystemTime(), wall: time.Since(start), peak: peakBytes(state), output: stdout.Bytes()}
}

// run is measure for a program and its arguments.
func run(words ...string) timing { return measure(exec.Command(words[0], words[1:]...)) }

// A job is a command line whose output is known.
type job struct {
	words []string
	input string
	want  string // a regular expression that the output must match
}

// fastest runs a job several times, and keeps the least CPU time and the least
// wall time: noise only ever adds.
func (j job) fastest(runs int) timing {
	best := timing{cpu: math.MaxInt64, wall: math.MaxInt64}
	for range runs {
		command := exec.Command(j.words[0], j.words[1:]...)
		if j.input != "" {
			command.Stdin = strings.NewReader(j.input)
		}
		t := measure(command)
		best = timing{cpu: min(best.cpu, t.cpu), wall: min(best.wall, t.wall), peak: max(best.peak, t.peak), output: t.output}
	}
	if !regexp.MustCompile(j.want).Match(best.output) {
		failf("%s does not print %s:\n%.1000s", j.words, j.want, best.output)
	}
	return best
}

// commandLine returns a program's path, followed by each word of its flags.
func commandLine(program, flags string) []string {
	return append([]string{program}, strings.Fields(flags)...)
}

func geometricMean(ratios []float64) float64 {
	sum := 0.0
	for _, ratio := range ratios {
		sum += math.Log(ratio)
	}
	return math.Exp(sum / float64(len(ratios)))
}

// writeFile saves a file in the scratch folder, and returns its path.
func writeFile(name, text string) string {
	path := filepath.Join(scratch, name)
	require(os.MkdirAll(filepath.Dir(path), 0o777))
	require(os.WriteFile(path, []byte(text), 0o666))
	return path
}

// writeRows writes a file row by row, since a child's peak memory starts from ours.
func writeRows(path string, height int, row func(y int) []byte) {
	file := must(os.Create(path))
	out := bufio.NewWriterSize(file, 1<<20)
	for y := range height {
		out.Write(row(y))
		out.WriteByte('\n')
	}
	require(errors.Join(out.Flush(), file.Close()))
}
