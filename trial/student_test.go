package trial

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// The test binary doubles as a student's game, with a parser of its own. Its
// first argument names the flaw that it has.
const studentMark = "-student="

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && strings.HasPrefix(os.Args[1], studentMark) {
		student(strings.TrimPrefix(os.Args[1], studentMark)).play(os.Args[2])
	}
	// The race detector would otherwise wait a second at the end of every game.
	if err := os.Setenv("GORACE", "atexit_sleep_ms=0"); err != nil {
		panic(err)
	}
	m.Run()
}

type student string

func (s student) command() []string {
	path, err := os.Executable()
	if err != nil {
		panic(err)
	}
	return []string{path, studentMark + string(s)}
}

func (s student) play(path string) {
	switch s {
	case "sleeps":
		time.Sleep(time.Minute)
	case "babbles":
		fmt.Fprint(os.Stderr, strings.Repeat("chatter\n", 1<<18))
		os.Exit(0)
	}
	err := s.parse(path)
	switch {
	case err == nil:
		os.Exit(0)
	case s == "says nothing":
	case s == "writes to stdout":
		fmt.Printf("Error\n%v\n", err)
	default:
		fmt.Fprintf(os.Stderr, "\x1b[31mError\x1b[0m\n%v\n", err)
	}
	if s == "exits with 0" {
		os.Exit(0)
	}
	os.Exit(1)
}

func (s student) parse(path string) error {
	data, err := os.ReadFile(path)
	switch {
	case err != nil:
		return err
	case s == "needs a final newline" && !strings.HasSuffix(string(data), "\n"):
		return errors.New("no newline")
	}
	lines := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
	if strings.HasSuffix(path, ".ber") {
		return s.parseBer(lines)
	}
	for seen := map[string]bool{}; len(lines) > 0 && (len(seen) < 6 || lines[0] == ""); lines = lines[1:] {
		words := strings.Fields(lines[0])
		if len(words) == 0 {
			continue
		}
		if len(words) != 2 || seen[words[0]] || !s.isSetting(words[0], words[1]) {
			return errors.New("bad setting")
		}
		seen[words[0]] = true
	}
	if slices.Contains(lines, "") || countOf(lines, "NSEW") != 1 || !isSealed(lines, "0NSEW") {
		return errors.New("bad map")
	}
	return nil
}

func (s student) isSetting(name, value string) bool {
	if slices.Contains([]string{"NO", "SO", "WE", "EA"}, name) {
		data, _ := os.ReadFile(value)
		return strings.HasPrefix(string(data), "/* XPM */")
	}
	parts := strings.Split(value, ",")
	return (name == "F" || name == "C") && len(parts) == 3 && !slices.ContainsFunc(parts, func(part string) bool {
		n, err := strconv.ParseInt(part, 10, 64)
		if s == "overflows" {
			n = int64(int32(n))
		}
		return err != nil || n < 0 || n > 255
	})
}

func (s student) parseBer(rows []string) error {
	ragged := slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) })
	if ragged || countOf(rows, " ") > 0 || !isSealed(rows, "0PCE") ||
		countOf(rows, "P") != 1 || countOf(rows, "E") != 1 || countOf(rows, "C") == 0 {
		return errors.New("bad map")
	}
	cells, width := []byte(strings.Join(rows, "")), len(rows[0])
	var fill func(int)
	fill = func(i int) {
		if cells[i] != '1' {
			cells[i] = '1'
			for _, step := range []int{-1, 1, -width, width} {
				fill(i + step)
			}
		}
	}
	fill(slices.Index(cells, 'P'))
	if s != "never walks" && strings.ContainsAny(string(cells), "CE") {
		return errors.New("no path")
	}
	return nil
}

func countOf(rows []string, chars string) (n int) {
	for _, char := range chars {
		n += strings.Count(strings.Join(rows, ""), string(char))
	}
	return n
}

func isSealed(rows []string, floor string) bool {
	isVoid := func(x, y int) bool { return y < 0 || y >= len(rows) || x < 0 || x >= len(rows[y]) || rows[y][x] == ' ' }
	for y, row := range rows {
		for x, char := range row {
			exposed := isVoid(x-1, y) || isVoid(x+1, y) || isVoid(x, y-1) || isVoid(x, y+1)
			if char != '1' && char != ' ' && (exposed || !strings.ContainsRune(floor, char)) {
				return false
			}
		}
	}
	return true
}
