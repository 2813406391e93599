//go:build linux || darwin

package kernel

import (
	"syscall"
	"testing"
)

// guardedPage returns a page between two that cannot be read or written.
func guardedPage(t *testing.T, size int) []byte {
	memory, err := syscall.Mmap(-1, 0, 3*size, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = syscall.Munmap(memory) })
	page := memory[size : 2*size]
	if err := syscall.Mprotect(page, syscall.PROT_READ|syscall.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	return page
}
