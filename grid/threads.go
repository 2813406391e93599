package grid

import "sync"

// inParallel calls work(0) to work(n-1), each on a goroutine of its own. A
// single call starts none.
func inParallel(n int, work func(i int)) {
	if n == 1 {
		work(0)
		return
	}
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { work(i) })
	}
	group.Wait()
}
