package main

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/patterns"
)

func threadsCommand() *cobra.Command {
	var side, threads int
	command := plainCommand("threads", "The label image on several threads beside one, by the wall clock", func() { compareThreads(max(side, 1), max(threads, 1)) })
	command.Flags().IntVar(&side, "side", 16384, "the maps' width and height")
	command.Flags().IntVar(&threads, "threads", 2, "how many threads to compare with one")
	return command
}

func compareThreads(side, threads int) {
	w := &workspace{side: side, set: must(grid.NewBits(side, side))}
	var single grid.Dense[int32]
	var ratios [2][]float64
	printHeader(fmt.Sprintf("%d×%d", side, side), "4-way, one thread", fmt.Sprintf("speed-up on %d", threads), "8-way, one thread", fmt.Sprintf("speed-up on %d", threads))
	for _, pattern := range patterns.All() {
		w.cells = pattern.Draw(side)
		row := []string{pattern.Name}
		for i, n := range []grid.Neighborhood{grid.Four(), grid.Eight()} {
			one, several := w.timeLabels(&single, n, 1), w.timeLabels(&w.labels, n, threads)
			for y := range side {
				if !slices.Equal(single.Row(y), w.labels.Row(y)) {
					failf("the labels depend on the number of threads on %s", pattern.Name)
				}
			}
			ratios[i] = append(ratios[i], float64(one)/float64(several))
			row = append(row, fmt.Sprintf("%d ms", one.Milliseconds()), times(float64(one)/float64(several)))
		}
		printRow(row...)
	}
	printRow("geometric mean", "", times(geometricMean(ratios[0])), "", times(geometricMean(ratios[1])))
	one, several := timeClearing(&single, 1), timeClearing(&single, threads)
	fmt.Printf("\nMerely clearing the label image takes %d ms, and is %s as fast on %d threads.\n",
		one.Milliseconds(), times(float64(one)/float64(several)), threads)
}

// timeLabels includes packing, which each thread does for a share of the rows.
func (w *workspace) timeLabels(dst *grid.Dense[int32], n grid.Neighborhood, threads int) time.Duration {
	return leastWallTime(func() {
		w.find(n, threads)
		w.regions.Labels(dst)
	})
}

// timeClearing shows how much faster more threads can write memory at all.
func timeClearing(image *grid.Dense[int32], threads int) time.Duration {
	return leastWallTime(func() { eachRow(image.Size().Y, threads, func(y int) { clear(image.Row(y)) }) })
}

func leastWallTime(work func()) time.Duration {
	least := time.Duration(math.MaxInt64)
	for range 5 {
		start := time.Now()
		work()
		least = min(least, time.Since(start))
	}
	return least
}

// eachRow gives each thread an equal share of the rows.
func eachRow(rows, threads int, visit func(y int)) {
	var group sync.WaitGroup
	for i := range threads {
		group.Go(func() {
			for y := i * rows / threads; y < (i+1)*rows/threads; y++ {
				visit(y)
			}
		})
	}
	group.Wait()
}
