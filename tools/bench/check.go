package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/internal/atomicfile"
)

func checkCommand() *cobra.Command {
	return plainCommand("check", "Check huge maps, the worst maps, and many ordinary ones", func() {
		checkHugeMaps()
		checkManyLevels()
	})
}

// A mapKind draws square maps of any side.
type mapKind struct {
	name, file string
	// inside returns a cell that is not on the border, which is wall.
	inside func(x, y, side int, random *rand.Rand) byte
	holes  func(side int) int
}

const cubHeader = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 0,0,0\nC 0,0,0\n\n"

func sealed(int) int { return 0 }

func rubble(_, _, _ int, random *rand.Rand) byte { return "0001"[random.Uint32()%4] }

// hall has pillars and collectibles, and all its floor can be reached.
func hall(x, y, _ int, random *rand.Rand) byte {
	switch {
	case y == 1 && x <= 2:
		return "PE"[x-1]
	case x%2 == 0 && y%2 == 1 && y > 1:
		return "01C"[random.Uint32()%3]
	}
	return '0'
}

// sieve has a blank every five cells each way.
func sieve(x, y, side int, _ *rand.Rand) byte {
	switch {
	case x == 1 && y == 1:
		return 'N'
	case x%5 == 3 && y%5 == 3 && max(x, y) < side/5*5-5:
		return ' '
	}
	return '0'
}

// serpentine is one corridor through the whole map, with a blank at its end.
func serpentine(x, y, side int, _ *rand.Rand) byte {
	switch last := (side - 3) | 1; {
	case x == 1 && y == 1:
		return 'N'
	case x == side/2 && y == last:
		return ' '
	case y == last && (x > side/2) == (y%4 == 1), y > last:
		return '1'
	case y%2 == 1, y%4 == 2 && x == side-2, y%4 == 0 && x == 1:
		return '0'
	}
	return '1'
}

func checkerboard(x, y, _ int, _ *rand.Rand) byte { return "0 "[(x+y)%2] }

var mapKinds = []mapKind{
	{"sealed, plain", "map.txt", rubble, sealed},
	{"sealed, .ber", "map.ber", hall, sealed},
	{"a hole every 5 cells", "map.cub", sieve, func(side int) int { return (side/5 - 1) * (side/5 - 1) }},
	{"one corridor to a hole", "map.cub", serpentine, func(int) int { return 1 }},
	{"checkerboard of void", "map.txt", checkerboard, func(int) int { return 1 }},
}

func (k mapKind) write(w io.Writer, side int, random *rand.Rand) error {
	out := bufio.NewWriter(w)
	if strings.HasSuffix(k.file, ".cub") {
		out.WriteString(cubHeader)
	}
	for y := range side {
		for x := range side {
			if min(x, y) == 0 || max(x, y) == side-1 {
				out.WriteByte('1')
			} else {
				out.WriteByte(k.inside(x, y, side, random))
			}
		}
		out.WriteByte('\n')
	}
	return out.Flush()
}

func (k mapKind) text(side int, random *rand.Rand) string {
	var text strings.Builder
	require(k.write(&text, side, random))
	return text.String()
}

// runCheck times gridkit check with leaks as warnings, and confirms its summary.
func runCheck(runs, warnings int, args ...string) timing {
	check := job{words: append(commandLine(gridkit, "check --warn leak --allow enclosed-void"), args...), want: "OK"}
	if warnings > 0 {
		check.want = fmt.Sprintf("0 errors, %d warning", warnings)
	}
	return check.fastest(runs)
}

func checkHugeMaps() {
	sides := []int{1000, 3163, 10000}
	printHeader("map", "ns per cell, 1,000²", "3,163²", "10,000²", "bytes per cell, 10,000²")
	idle := runCheck(20, 0, writeFile("smallest.txt", "111\n101\n111\n"))
	for _, kind := range mapKinds {
		row := []string{kind.name}
		path := filepath.Join(scratch, kind.file)
		for i, side := range sides {
			random := rand.New(rand.NewPCG(1, 1))
			require(atomicfile.Write(path, func(w io.Writer) error { return kind.write(w, side, random) }))
			t := runCheck([]int{20, 5, 1}[i], kind.holes(side), path)
			cells := float64(side * side)
			row = append(row, fmt.Sprintf("%.2f", float64(t.cpu-idle.cpu)/cells))
			if i == len(sides)-1 {
				row = append(row, fmt.Sprintf("%.2f", float64(t.peak-idle.peak)/cells))
			}
		}
		printRow(row...)
	}
	fmt.Printf("\nA 3×3 map takes %.1f ms and %d MB, which are subtracted.\n", idle.cpu.Seconds()*1000, idle.peak/1e6)
}

// checkManyLevels checks folders of 40×40 maps, of which a tenth leak.
func checkManyLevels() {
	const side = 40
	dir := filepath.Join(scratch, "levels")
	printHeader("levels", "ms, 1 thread", "ms, all threads", "µs per level", "peak MB")
	random := rand.New(rand.NewPCG(2, 2))
	var written, holes int
	for _, count := range []int{1000, 10000} {
		for ; written < count; written++ {
			kind := mapKinds[1]
			if written%10 == 0 {
				kind = mapKinds[3]
			}
			holes += kind.holes(side)
			writeFile(fmt.Sprintf("levels/%d%s", written, kind.file), kind.text(side, random))
		}
		one := runCheck(5, holes, dir, "--threads", "1")
		all := runCheck(5, holes, dir)
		printRow(strconv.Itoa(count), fmt.Sprint(one.wall.Milliseconds()), fmt.Sprint(all.wall.Milliseconds()),
			fmt.Sprint(all.wall.Microseconds()/int64(count)), fmt.Sprint(all.peak/1e6))
	}
}
