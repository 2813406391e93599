package main

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"
)

const (
	largeSide  = 1 << 14
	largeCells = largeSide * largeSide
)

func largeCommand() *cobra.Command {
	return plainCommand("large", "Whole commands on files of 256 MB, beside dd and wc", func() {
		b := &largeBench{in: filepath.Join(scratch, "in.txt"), out: filepath.Join(scratch, "out.txt")}
		for _, width := range []int{16384, 1024, 128} {
			b.hints(width)
		}
		b.maps(largeSide)
		b.print()
	})
}

type largeBench struct {
	in, out string
	rows    []largeRow
}

// A largeRow is one command's result.
type largeRow struct {
	name, peer   string
	width        int
	ours, theirs time.Duration
	peak         int64
	traffic      traffic
}

// print measures memory last, since a command inherits this process's peak.
func (b *largeBench) print() {
	memory := measureMemory(largeSide)
	printHeader("command", "grid", "CPU time", "peak memory", "beside", "its CPU time", "ratio", "beside memory")
	for _, row := range b.rows {
		printRow("`"+row.name+"`", fmt.Sprintf("%d×%d", row.width, largeCells/row.width), fmt.Sprintf("%d ms", row.ours.Milliseconds()),
			fmt.Sprintf("%d MB", row.peak/1e6), "`"+row.peer+"`", fmt.Sprintf("%d ms", row.theirs.Milliseconds()),
			times(float64(row.ours)/float64(row.theirs)), times(float64(row.ours)/largeCells/memory.timeFor(row.traffic)))
	}
	fmt.Printf("\n%v\n", memory)
}

func (b *largeBench) hints(width int) {
	const period = 61 // rows
	height := largeCells / width
	rows := randomRows(period, width, "*....")
	writeRows(b.in, height, func(y int) []byte { return rows[y%period] })
	row := largeRow{name: "mines hints", peer: "dd bs=128K", width: width, traffic: traffic{1, 1}}
	b.compare(row, []string{"mines", "hints"}, "dd", "if="+b.in, "bs=131072")
	hints := make([][]byte, period)
	for y := range hints {
		hints[y] = slowHintRow(rows[(y+period-1)%period], rows[y], rows[(y+1)%period])
	}
	blank := make([]byte, width)
	b.checkOutput(height, func(y int) []byte {
		switch y {
		case 0:
			return slowHintRow(blank, rows[0], rows[1])
		case height - 1:
			return slowHintRow(rows[(y-1)%period], rows[y%period], blank)
		}
		return hints[y%period]
	})
}

func slowHintRow(above, row, below []byte) []byte {
	hints := bytes.Clone(row)
	for x := range hints {
		if hints[x] != '*' {
			left, right := max(x-1, 0), min(x+2, len(row))
			hints[x] = '0' + byte(bytes.Count(slices.Concat(above[left:right], row[left:right], below[left:right]), []byte("*")))
		}
	}
	return hints
}

// maps uses one sealed room with rows of random pillars between open aisles.
func (b *largeBench) maps(side int) {
	rows, wall := randomRows(61, side, "0001"), bytes.Repeat([]byte("1"), side)
	aisle := bytes.Repeat([]byte("0"), side)
	for _, row := range append(rows, aisle) {
		row[0], row[side-1] = '1', '1'
	}
	writeRows(b.in, side, func(y int) []byte {
		switch {
		case y == 0 || y == side-1:
			return wall
		case y%2 == 1:
			return aisle
		}
		row := rows[y%len(rows)]
		row[1] = '0' // links the aisles
		return row
	})
	for _, run := range []struct {
		name, want string
		args       []string
	}{
		{"check", "OK", []string{"check", "--quiet"}},
		{"regions --count", "1", []string{"regions", "--of", "0", "--count", "--threads", "1"}},
	} {
		row := largeRow{name: run.name, peer: "wc -l", width: side, traffic: traffic{1, 0}}
		b.compare(row, run.args, "wc", "-l", b.in)
		b.checkOutput(1, func(int) []byte { return []byte(run.want) })
	}
}

func randomRows(count, width int, alphabet string) [][]byte {
	random := rand.New(rand.NewPCG(1, 2))
	rows := make([][]byte, count)
	for y := range rows {
		for range width {
			rows[y] = append(rows[y], alphabet[random.IntN(len(alphabet))])
		}
	}
	return rows
}

func (b *largeBench) checkOutput(height int, row func(y int) []byte) {
	file := must(os.Open(b.out))
	defer file.Close() //nolint:errcheck // only read from
	lines := bufio.NewScanner(file)
	y := 0
	for ; lines.Scan(); y++ {
		if y >= height || !bytes.Equal(lines.Bytes(), row(y)) {
			failf("line %d of gridkit's output is wrong", y+1)
		}
	}
	require(lines.Err())
	if y < height {
		failf("gridkit's output ends after %d lines", y)
	}
}

// compare runs the peer and gridkit by turns, and leaves gridkit's output in b.out.
func (b *largeBench) compare(row largeRow, args []string, peer ...string) {
	var ours, theirs []time.Duration
	for range 5 {
		their := b.runToFile(peer)
		our := b.runToFile(slices.Concat([]string{gridkit}, args, []string{b.in}))
		ours = append(ours, our.cpu)
		theirs = append(theirs, their.cpu)
		row.peak = max(row.peak, our.peak)
	}
	row.ours = slices.Min(ours)
	row.theirs = slices.Min(theirs)
	b.rows = append(b.rows, row)
}

func (b *largeBench) runToFile(words []string) timing {
	_ = os.Remove(b.out) // some file systems flush a file that was truncated when it is closed
	file := must(os.Create(b.out))
	command := exec.Command(words[0], words[1:]...)
	command.Stdout = file
	took := measure(command)
	require(file.Close())
	return took
}
