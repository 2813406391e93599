package kernel

import (
	"os"
	"testing"
	"unsafe"
)

// A fence hands out slices that touch a page with no access, so that a kernel
// that strays by one byte crashes the test.
type fence struct {
	t     *testing.T
	atEnd bool // which end of a slice touches the page
	pages [][]byte
	used  int
}

func newFence(t *testing.T, atEnd bool) *fence { return &fence{t: t, atEnd: atEnd} }

// reset lets the pages be handed out again.
func (f *fence) reset() { f.used = 0 }

// fenced returns a copy of values, which fit in a page.
func fenced[T byte | int32 | uint64 | Sums](f *fence, values []T) []T {
	if f.used == len(f.pages) {
		f.pages = append(f.pages, guardedPage(f.t, os.Getpagesize()))
	}
	page := f.pages[f.used]
	f.used++
	all := unsafe.Slice((*T)(unsafe.Pointer(&page[0])), len(page)/int(unsafe.Sizeof(values[0])))
	if f.atEnd {
		all = all[len(all)-len(values):]
	}
	return all[:copy(all, values):len(values)]
}
