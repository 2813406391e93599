//go:build !linux && !darwin

package kernel

import "testing"

// guardedPage has no guards here; the tests still compare results.
func guardedPage(_ *testing.T, size int) []byte { return make([]byte, size) }
