package main

import (
	"os"
	"syscall"
)

// peakMemory returns the most bytes that a finished process had resident.
// Linux starts that figure from its parent's, so keep the parent small.
func peakMemory(state *os.ProcessState) int64 {
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss) << 10 //nolint:unconvert // it is 32 bits wide on some systems
}
