package main

import (
	"bytes"
	"fmt"
)

// A traffic is the bytes that a job must at least read and write for each cell.
type traffic struct{ read, written float64 }

// A memorySpeed is the nanoseconds that the standard library takes for each byte
// of a buffer.
type memorySpeed struct{ read, write, copy float64 }

// measureMemory passes over buffers of side×side bytes.
func measureMemory(side int) memorySpeed {
	source, target := bytes.Repeat([]byte{1}, side*side), bytes.Repeat([]byte{2}, side*side)
	perByte := func(work func()) float64 { return float64(leastTime(side, work)) / float64(side*side) }
	return memorySpeed{
		read:  perByte(func() { bytes.IndexByte(source, 0) }),
		write: perByte(func() { clear(target) }),
		copy:  perByte(func() { copy(target, source) }),
	}
}

// timeFor returns the nanoseconds that it takes merely to move a cell's bytes. What
// is both read and written counts as a copy, if that is faster.
func (m memorySpeed) timeFor(t traffic) float64 {
	copied := min(t.read, t.written)
	return copied*min(m.copy, m.read+m.write) + (t.read-copied)*m.read + (t.written-copied)*m.write
}

func (m memorySpeed) String() string {
	return fmt.Sprintf("Memory, in ns per byte: reading %.3f, clearing %.3f, copying %.3f.", m.read, m.write, m.copy)
}
