// Package threads reads the Threads option, which means the same in every job.
package threads

import (
	"cmp"
	"fmt"
	"runtime"
)

// Check refuses a negative option.
func Check(option int) error {
	if option < 0 {
		return fmt.Errorf("threads is %d: use 1 or more, or 0 for all", option)
	}
	return nil
}

// Count returns how many threads a checked option asks for.
func Count(option int) int { return cmp.Or(option, runtime.GOMAXPROCS(0)) }

// Busy is [Count] for work that gains nothing from more threads than cores.
func Busy(option int) int { return min(Count(option), runtime.GOMAXPROCS(0)) }
