//go:build !unix

package main

import (
	"os"
	"time"
)

var started = time.Now()

// cpuTime falls back on the wall clock.
func cpuTime() time.Duration { return time.Since(started) }

// peakBytes is unknown here.
func peakBytes(*os.ProcessState) int64 { return 0 }
