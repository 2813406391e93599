package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/kernel"
	"github.com/gridkit/gridkit/internal/patterns"
)

// An engineJob is one row of the comparison with OpenCV.
type engineJob struct {
	name, peer string
	traffic    traffic
	run        func(*workspace) timePair
}

func engineJobs() []engineJob {
	four, eight := grid.Four(), grid.Eight()
	reads, copies, paints, bits := traffic{1, 0}, traffic{1, 1}, traffic{1, 4}, traffic{2.0 / 8, 1.0 / 8}
	return []engineJob{
		{"label image, 4-way", "connectedComponents", paints, func(w *workspace) timePair { return w.label(four) }},
		{"label image, 8-way", "connectedComponents", paints, func(w *workspace) timePair { return w.label(eight) }},
		{"areas and boxes, 4-way", "connectedComponentsWithStats", reads, func(w *workspace) timePair { return w.measure(four) }},
		{"areas and boxes, 8-way", "connectedComponentsWithStats", reads, func(w *workspace) timePair { return w.measure(eight) }},
		{"flood fill, 4-way", "floodFill", reads, func(w *workspace) timePair { return w.flood(four) }},
		{"flood fill, 8-way", "floodFill", reads, func(w *workspace) timePair { return w.flood(eight) }},
		{"hints, 8-way", "boxFilter", copies, func(w *workspace) timePair { return w.hints(eight, "box") }},
		{"hints, knight", "filter2D", copies, func(w *workspace) timePair { return w.hints(grid.Knight(), "knight") }},
		{"enclosure from text", "dilate", reads, func(w *workspace) timePair { return w.enclosure(true) }},
		{"enclosure from bits", "dilate", bits, func(w *workspace) timePair { return w.enclosure(false) }},
	}
}

func opencvCommand() *cobra.Command {
	var python, only string
	var side int
	var byMap, pureGo bool
	command := plainCommand("opencv --python PATH", "Regions, flood, hints and enclosure beside OpenCV, on one thread", func() {
		jobs := slices.DeleteFunc(engineJobs(), func(job engineJob) bool { return !strings.Contains(job.name, only) })
		if len(jobs) == 0 || side < 16 {
			failf("--only must be part of a job's name, and --side at least 16")
		}
		pairs := compareWithOpenCV(python, side, jobs)
		printPairs(side, jobs, pairs)
		if byMap {
			printPairsByMap(side, jobs, pairs)
		}
		if pureGo {
			repeatInPureGo()
		}
	})
	command.Flags().StringVar(&python, "python", "python3", "a Python that can import cv2")
	command.Flags().StringVar(&only, "only", "", "run only the jobs whose names hold this")
	command.Flags().IntVar(&side, "side", 4096, "the maps' width and height")
	command.Flags().BoolVar(&byMap, "by-map", false, "also print each map's times")
	command.Flags().BoolVar(&pureGo, "pure-go", true, "also run the jobs with no vector kernels")
	return command
}

// repeatInPureGo runs this program again, as on a processor with no vector kernels.
func repeatInPureGo() {
	again := exec.Command(must(os.Executable()), append(os.Args[1:], "--pure-go=false")...)
	again.Env = append(os.Environ(), "GODEBUG=cpu.avx2=off")
	again.Stdout = os.Stdout
	measure(again)
}

// compareWithOpenCV returns a timePair for each job and pattern.
func compareWithOpenCV(python string, side int, jobs []engineJob) [][]timePair {
	w := &workspace{side: side, set: must(grid.NewBits(side, side)), cv: startOpenCV(python)}
	pairs := make([][]timePair, len(jobs))
	for _, pattern := range patterns.All() {
		w.cells = pattern.Draw(side)
		for i, job := range jobs {
			pairs[i] = append(pairs[i], job.runOn(w, pattern.Name))
		}
	}
	w.cv.stop()
	return pairs
}

func (job engineJob) runOn(w *workspace, pattern string) timePair {
	defer during(job.name + " on " + pattern)
	return job.run(w)
}

func (d timePair) ratio() float64 { return float64(d.theirs) / float64(d.ours) }

func printPairs(side int, jobs []engineJob, pairs [][]timePair) {
	memory := measureMemory(side)
	defer fmt.Printf("\n%v\n", memory)
	printHeader(fmt.Sprintf("%d×%d, %s", side, side, kernel.Name()),
		"peer", "gridkit, ns/cell", "OpenCV, ns/cell", "speed-up", "least speed-up", "beside memory")
	for i, job := range jobs {
		var ours, theirs []float64
		worst := -1
		for m, d := range pairs[i] {
			if d == (timePair{}) {
				continue
			}
			ours = append(ours, float64(d.ours)/float64(side*side))
			theirs = append(theirs, float64(d.theirs)/float64(side*side))
			if worst < 0 || d.ratio() < pairs[i][worst].ratio() {
				worst = m
			}
		}
		our, their := geometricMean(ours), geometricMean(theirs)
		printRow(job.name, "`"+job.peer+"`", fmt.Sprintf("%.3f", our), fmt.Sprintf("%.3f", their), times(their/our),
			times(pairs[i][worst].ratio())+" on "+patterns.All()[worst].Name, times(our/memory.timeFor(job.traffic)))
	}
}

func printPairsByMap(side int, jobs []engineJob, pairs [][]timePair) {
	columns := []string{"ns/cell, gridkit / OpenCV"}
	for _, job := range jobs {
		columns = append(columns, job.name)
	}
	printHeader(columns...)
	cells := float64(side * side)
	for m, pattern := range patterns.All() {
		row := []string{pattern.Name}
		for i := range jobs {
			text := ""
			if d := pairs[i][m]; d != (timePair{}) {
				text = fmt.Sprintf("%.2f / %.2f", float64(d.ours)/cells, float64(d.theirs)/cells)
			}
			row = append(row, text)
		}
		printRow(row...)
	}
}
