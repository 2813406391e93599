package project

import (
	"context"
	"iter"
	"sync"
)

// lookAhead is how many finished jobs may wait, for each thread, behind a slow one.
const lookAhead = 8

// inOrder runs numbered jobs on several threads, and yields their outcomes in
// order. Unlike a general stream, it waits for the jobs under way when it is cut
// short, so that no file is half fixed once it returns.
func inOrder[T any](parent context.Context, count, threads int, job func(context.Context, int) T) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		ctx, cancel := context.WithCancel(parent)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()

		// Job i puts its outcome in slot i of a ring, and starts only once that is free.
		slots := make([]chan T, min(count, lookAhead*threads))
		todo := make(chan int, len(slots))
		defer close(todo)
		for i := range slots {
			slots[i] = make(chan T, 1)
			todo <- i
		}
		for range min(count, threads) {
			running.Go(func() {
				for i := range todo {
					slots[i%len(slots)] <- job(ctx, i)
				}
			})
		}
		for i := range count {
			outcome := <-slots[i%len(slots)]
			if ctx.Err() != nil || !yield(i, outcome) {
				cancel()
				return
			}
			if next := i + len(slots); next < count {
				todo <- next
			}
		}
	}
}
