package main

import (
	"errors"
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
	run        func(*arena) (duel, error)
}

func engineJobs() []engineJob {
	four, eight := grid.Four(), grid.Eight()
	reads, copies, paints, bits := traffic{1, 0}, traffic{1, 1}, traffic{1, 4}, traffic{2.0 / 8, 1.0 / 8}
	return []engineJob{
		{"label image, 4-way", "connectedComponents", paints, func(a *arena) (duel, error) { return a.label(four) }},
		{"label image, 8-way", "connectedComponents", paints, func(a *arena) (duel, error) { return a.label(eight) }},
		{"areas and boxes, 4-way", "connectedComponentsWithStats", reads, func(a *arena) (duel, error) { return a.measure(four) }},
		{"areas and boxes, 8-way", "connectedComponentsWithStats", reads, func(a *arena) (duel, error) { return a.measure(eight) }},
		{"flood fill, 4-way", "floodFill", reads, func(a *arena) (duel, error) { return a.flood(four) }},
		{"flood fill, 8-way", "floodFill", reads, func(a *arena) (duel, error) { return a.flood(eight) }},
		{"hints, 8-way", "boxFilter", copies, func(a *arena) (duel, error) { return a.hints(eight, "box") }},
		{"hints, knight", "filter2D", copies, func(a *arena) (duel, error) { return a.hints(grid.Knight(), "knight") }},
		{"enclosure from text", "dilate", reads, func(a *arena) (duel, error) { return a.enclosure(true) }},
		{"enclosure from bits", "dilate", bits, func(a *arena) (duel, error) { return a.enclosure(false) }},
	}
}

func opencvCommand() *cobra.Command {
	var python, only string
	var side int
	var byMap, pureGo bool
	command := &cobra.Command{
		Use:   "opencv --python PATH",
		Short: "Regions, flood, hints and enclosure beside OpenCV, on one thread",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			jobs := slices.DeleteFunc(engineJobs(), func(job engineJob) bool { return !strings.Contains(job.name, only) })
			if len(jobs) == 0 || side < 16 {
				return errors.New("--only must be part of a job's name, and --side at least 16")
			}
			duels, err := fightOpenCV(python, side, jobs)
			if err != nil {
				return err
			}
			printDuels(side, jobs, duels)
			if byMap {
				printDuelsByMap(side, jobs, duels)
			}
			if !pureGo {
				return nil
			}
			return repeatInPureGo()
		},
	}
	command.Flags().StringVar(&python, "python", "python3", "a Python that can import cv2")
	command.Flags().StringVar(&only, "only", "", "run only the jobs whose names hold this")
	command.Flags().IntVar(&side, "side", 4096, "the maps' width and height")
	command.Flags().BoolVar(&byMap, "by-map", false, "also print each map's times")
	command.Flags().BoolVar(&pureGo, "pure-go", true, "also run the jobs with no vector kernels")
	return command
}

// repeatInPureGo runs this program again, as on a processor with no vector kernels.
func repeatInPureGo() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	again := exec.Command(self, append(os.Args[1:], "--pure-go=false")...)
	again.Env, again.Stdout = append(os.Environ(), "GODEBUG=cpu.avx2=off"), os.Stdout
	_, err = measure(again)
	return err
}

// fightOpenCV returns a duel for each job and pattern.
func fightOpenCV(python string, side int, jobs []engineJob) (duels [][]duel, err error) {
	a := &arena{side: side}
	if a.set, err = grid.NewBits(side, side); err != nil {
		return nil, err
	}
	if a.cv, err = startOpenCV(python); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, a.cv.stop()) }()
	duels = make([][]duel, len(jobs))
	for _, pattern := range patterns.All() {
		a.cells = pattern.Draw(side)
		for i, job := range jobs {
			d, err := job.run(a)
			if err != nil {
				return nil, fmt.Errorf("%s on %s: %w", job.name, pattern.Name, err)
			}
			duels[i] = append(duels[i], d)
		}
	}
	return duels, nil
}

func (d duel) ratio() float64 { return float64(d.theirs) / float64(d.ours) }

func printDuels(side int, jobs []engineJob, duels [][]duel) {
	memory := measureMemory(side)
	defer fmt.Printf("\n%v\n", memory)
	printHeader(fmt.Sprintf("%d×%d, %s", side, side, kernel.Name()),
		"peer", "gridkit, ns/cell", "OpenCV, ns/cell", "speed-up", "least speed-up", "beside memory")
	for i, job := range jobs {
		var ours, theirs []float64
		worst := -1
		for m, d := range duels[i] {
			if d == (duel{}) {
				continue
			}
			ours, theirs = append(ours, float64(d.ours)/float64(side*side)), append(theirs, float64(d.theirs)/float64(side*side))
			if worst < 0 || d.ratio() < duels[i][worst].ratio() {
				worst = m
			}
		}
		our, their := geometricMean(ours), geometricMean(theirs)
		printRow(job.name, "`"+job.peer+"`", fmt.Sprintf("%.3f", our), fmt.Sprintf("%.3f", their), times(their/our),
			times(duels[i][worst].ratio())+" on "+patterns.All()[worst].Name, times(our/memory.timeFor(job.traffic)))
	}
}

func printDuelsByMap(side int, jobs []engineJob, duels [][]duel) {
	columns := []string{"ns/cell, gridkit / OpenCV"}
	for _, job := range jobs {
		columns = append(columns, job.name)
	}
	printHeader(columns...)
	for m, pattern := range patterns.All() {
		row := []string{pattern.Name}
		for i := range jobs {
			text, cells := "", float64(side*side)
			if d := duels[i][m]; d != (duel{}) {
				text = fmt.Sprintf("%.2f / %.2f", float64(d.ours)/cells, float64(d.theirs)/cells)
			}
			row = append(row, text)
		}
		printRow(row...)
	}
}
