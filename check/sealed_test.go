package check_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// raggedRoom returns a sealed map whose rows begin and end in different columns.
func raggedRoom(random *rand.Rand) [][]byte {
	rows := make([][]byte, 3+random.IntN(6))
	width := 7 + random.IntN(1<<random.IntN(9))
	for y := range rows {
		rows[y] = []byte(strings.Repeat(" ", random.IntN(3)) + strings.Repeat("1", width+random.IntN(3)))
	}
	isInside := func(x, y int) bool { return x+1 < len(rows[y]) && rows[y][x-1] != ' ' }
	density := random.Float64() * random.Float64()
	for y := 1; y < len(rows)-1; y++ {
		for x := 1; x < len(rows[y]); x++ {
			if isInside(x, y-1) && isInside(x, y) && isInside(x, y+1) && random.Float64() < density {
				rows[y][x] = '0'
			}
		}
	}
	return rows
}

func TestProofNeverDiffersFromTheWholeCheck(t *testing.T) {
	everyRule := map[string]check.Severity{}
	for _, rule := range check.Rules() {
		everyRule[rule.Name] = check.Error
	}
	options := []check.Options{
		{}, {}, {}, {Severities: everyRule}, {Neighbors: grid.Four(), Moves: grid.Eight(), Severities: everyRule},
		{Options: level.Options{Wall: "1#", Floor: "0P"}}, {Options: level.Options{Floor: " 0"}}, {Options: level.Options{Wall: "1 "}},
		{Options: level.Options{MaxCells: 100}}, {Options: level.Options{Path: "a.ber"}}, {Options: level.Options{Format: level.Plain}},
		{Start: "0,0"}, {Reach: []string{"2,2"}}, {SideOn: true}, {Level: "cellar"},
	}
	random := rand.New(rand.NewPCG(1, 2))
	proved := 0
	for range 6000 {
		rows := raggedRoom(random)
		edits := random.IntN(3)
		for range edits {
			row := rows[random.IntN(len(rows))]
			x := random.IntN(min(len(row), 1<<random.IntN(9)))
			row[[]int{x, len(row) - 1 - x}[random.IntN(2)]] = "000  1P#\t\n"[random.IntN(10)]
		}
		text := bytes.Join(rows, []byte([]string{"\n", "\r\n"}[random.IntN(2)]))
		text = append(text, []string{"", "\n", "\n", "\n\n1", "\n\n0", "\nThe end\n"}[random.IntN(6)]...)
		choice := random.IntN(len(options))

		result, err := check.Read(t.Context(), bytes.NewReader(text), options[choice])
		isClean := err == nil && len(result.Findings)+len(result.World.Notes) == 0
		isProved := check.ProveClean(t.Context(), bytes.NewReader(text), options[choice])
		isUsual := edits == 0 && choice < 5
		if isProved && !isClean || isUsual && isClean && !isProved {
			t.Fatalf("options %d: proved is %t, but clean is %t (error %v) for\n%s", choice, isProved, isClean, err, text)
		}
		if isProved {
			proved++
		}
	}
	if proved < 500 {
		t.Errorf("only %d maps were proved clean", proved)
	}
}
