package pack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math/big"
	"os"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/shape"
)

func withoutCenter() []image.Point { return []image.Point{{3, 3}, {4, 3}, {3, 4}, {4, 4}} }

// The pentomino counts are from David Goodger's Polyform Puzzler, and those with
// unlimited pieces from the OEIS.
func TestPublishedCounts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		width, height int
		solid         []image.Point
		sets          string
		all, distinct string
	}{
		{10, 6, nil, "pentominoes", "9356", "2339"},
		{5, 12, nil, "pentominoes", "4040", "1010"},
		{15, 4, nil, "pentominoes", "1472", "368"},
		{3, 20, nil, "pentominoes", "8", "2"},
		{8, 8, withoutCenter(), "pentominoes", "520", "65"},
		{8, 8, []image.Point{{2, 3}, {3, 5}, {4, 2}, {5, 4}}, "pentominoes", "504", "126"},
		{30, 3, nil, "one-sided-pentominoes", "184", "46"},
		{5, 4, nil, "tetrominoes", "0", "0"},
		{8, 5, nil, "tetrominoes=2", "3106", "783"},
		{14, 14, nil, "dominoes=any", "112202208776036178000000", ""},
		{16, 16, nil, "dominoes=any", "2444888770250892795802079170816", ""},
		{7, 9, nil, "trominoes=any", "1064557805", ""},
		{6, 6, nil, "tetrominoes=any", "178939", ""},
		{48, 5, nil, "pentominoes:NY=any", "3649578988919810", ""},
	} {
		p := withSets(t, rectangle(t, c.width, c.height, c.solid...), c.sets)
		for distinct, want := range map[bool]string{false: c.all, true: c.distinct} {
			if want == "" {
				continue
			}
			if got := count(t, p, Options{Distinct: distinct}).String(); got != want {
				t.Errorf("%s in %dx%d, distinct %v: %s, want %s", c.sets, c.width, c.height, distinct, got, want)
			}
		}
	}
}

func TestShardsAddUp(t *testing.T) {
	t.Parallel()
	for name, p := range map[string]*Puzzle{
		"enumerated":  withSets(t, rectangle(t, 15, 4), "pentominoes"),
		"swept":       withSets(t, rectangle(t, 6, 6), "trominoes=any"),
		"regions":     withSets(t, drawnBoard(t, "...#.../...#.../...#..."), "trominoes=any"),
		"determinant": withSets(t, rectangle(t, 16, 15, image.Pt(0, 0), image.Pt(1, 0)), "dominoes=any"),
	} {
		for _, distinct := range []bool{false, true} {
			const shards = 5
			whole, sum := count(t, p, Options{Distinct: distinct}), new(big.Int)
			for shard := 1; shard <= shards; shard++ {
				part := count(t, p, Options{Distinct: distinct, Shard: shard, Shards: shards, Threads: shard})
				if sum.Add(sum, part); part.Cmp(whole) == 0 && (name == "enumerated" || name == "swept") {
					t.Errorf("%s: shard %d has all the solutions", name, shard)
				}
			}
			if sum.Cmp(whole) != 0 || whole.Sign() == 0 {
				t.Errorf("%s, distinct %v: the shards have %v, and the whole %v", name, distinct, sum, whole)
			}
		}
	}
}

func TestSweepIsExactOnThreadsAndInShortMemory(t *testing.T) {
	t.Parallel()
	if got := count(t, withSets(t, rectangle(t, 8, 8), "tetrominoes=any"), Options{Threads: 3}).String(); got != "19077209438" {
		t.Errorf("on three threads: %s", got)
	}
	if got := count(t, withSets(t, rectangle(t, 6, 6), "tetrominoes=any"), Options{Memory: 300 << 10}).String(); got != "178939" {
		t.Errorf("in short memory: %s", got)
	}
}

// Bars of 16 need a window of several words, and the 108 heptominoes a stock
// of two.
func TestStatesOfSeveralWords(t *testing.T) {
	t.Parallel()
	bars := withSets(t, rectangle(t, 17, 20, image.Pt(16, 0), image.Pt(16, 1), image.Pt(16, 2), image.Pt(16, 3)), "")
	bars.Pieces = []Piece{{Shape: must(shape.Parse(strings.Repeat("#", 16)))(t), Copies: AtLeast(0)}}
	many := &Puzzle{Board: rectangle(t, 4, 4), Pieces: []Piece{{Shape: shape.New(image.Point{}), Copies: Exactly(2)}}}
	for _, s := range must(shape.Polyominoes(7, shape.Free))(t) {
		many.Pieces = append(many.Pieces, Piece{Shape: s, Copies: Between(0, 1)})
	}
	for _, p := range []*Puzzle{bars, many} {
		for _, opts := range []Options{{}, {Distinct: true}} {
			listed := must(All(t.Context(), p, opts, func([]Placement) bool { return true }))(t).Solutions
			if got := count(t, p, opts); got.Cmp(listed) != 0 || got.Sign() == 0 {
				t.Errorf("%v, %+v: counted %v, but listed %v", p.Board.Size(), opts, got, listed)
			}
		}
	}
}

func TestAllKeepsItsOrderOnAnyThreads(t *testing.T) {
	t.Parallel()
	for _, p := range []*Puzzle{withSets(t, rectangle(t, 15, 4), "pentominoes"), withSets(t, rectangle(t, 6, 4), "trominoes=any")} {
		list := func(threads int) (all [][]Placement) {
			must(All(t.Context(), p, Options{Distinct: true, Threads: threads}, func(solution []Placement) bool {
				all = append(all, solution)
				return true
			}))(t)
			return all
		}
		one := list(1)
		if !reflect.DeepEqual(one, list(5)) || int64(len(one)) != count(t, p, Options{Distinct: true}).Int64() {
			t.Errorf("%v: the lists differ from each other or from the count", p.Board.Size())
		}
		for _, solution := range one {
			if err := verify(p, solution, rules{}); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAllStartsAtOnceOnALargeBoard(t *testing.T) {
	t.Parallel()
	p := withSets(t, rectangle(t, 30, 30), "pentominoes=any")
	seen := make(map[string]bool)
	tally, err := All(t.Context(), p, Options{Distinct: true}, func(solution []Placement) bool {
		if err := verify(p, solution, rules{}); err != nil {
			t.Error(err)
		}
		seen[fmt.Sprint(solution)] = true
		return len(seen) < 20
	})
	if err != nil || tally.Status != Stopped || tally.Solutions.Int64() != 20 {
		t.Errorf("got %+v, %v", tally, err)
	}
}

func TestStoppedCountIsALowerBound(t *testing.T) {
	t.Parallel()
	for _, sets := range []string{"one-sided-pentominoes", "pentominoes=any"} {
		ctx, cancel := context.WithCancel(t.Context())
		stop := func(Progress) { cancel() }
		tally, err := Count(ctx, withSets(t, rectangle(t, 18, 5), sets), Options{Progress: stop})
		if !errors.Is(err, context.Canceled) || tally.Status != Stopped || tally.Solutions.Cmp(big.NewInt(4*686628)) >= 0 {
			t.Errorf("%s: got %+v, %v", sets, tally, err)
		}
	}
}

func TestCalendar(t *testing.T) {
	t.Parallel()
	for date, want := range map[string]int64{"10-06": 7, "01-25": 216, "01-01": 64, "12-25": 92} {
		if got := count(t, calendarFor(t, date), Options{}).Int64(); got != want {
			t.Errorf("%s has %d solutions, want %d", date, got, want)
		}
	}
}

func calendarFor(t *testing.T, date string) *Puzzle {
	day := must(time.Parse("2006-01-02", "2024-"+date))(t)
	return must(Calendar(day.Month(), day.Day()))(t)
}

func TestCorpusCalendar(t *testing.T) {
	var file struct{ Counts map[string]int64 }
	if err := json.Unmarshal(corpus.Read(t, "pack/calendar.json"), &file); err != nil || len(file.Counts) < 366 {
		t.Fatalf("%d dates, %v", len(file.Counts), err)
	}
	t.Parallel()
	for day := range 366 {
		date := time.Date(2024, 1, 1+day, 0, 0, 0, 0, time.UTC).Format("01-02")
		if day%30 != 0 && os.Getenv("GRIDKIT_SLOW") == "" {
			continue
		}
		if got := count(t, calendarFor(t, date), Options{Threads: 1}).Int64(); got != file.Counts[date] {
			t.Errorf("%s has %d solutions, want %d", date, got, file.Counts[date])
		}
	}
}

// TestCorpusCounts reads each puzzle from its description.
func TestCorpusCounts(t *testing.T) {
	corpus.Slow(t)
	checked := 0
	for _, row := range corpus.Table(t, "pack/counts.tsv") {
		if row["recomputed"] != "yes" || strings.HasPrefix(row["puzzle"], "A-Puzzle-A-Day") {
			continue
		}
		if checked++; strings.Contains(row["rules"], "census") {
			checkCensus(t, row["puzzle"], row["all"])
			continue
		}
		p := described(t, row["puzzle"])
		for distinct, want := range map[bool]string{false: row["all"], true: row["distinct"]} {
			if want == "-" {
				continue
			}
			if got := count(t, p, Options{Distinct: distinct}).String(); got != want {
				t.Errorf("%s, distinct %v: %s, want %s", row["puzzle"], distinct, got, want)
			}
		}
	}
	if checked < 39 {
		t.Errorf("only %d rows were checked", checked)
	}
}

func checkCensus(t *testing.T, name, counts string) {
	e := map[string]shape.Equivalence{"fixed": shape.Fixed, "one-sided": shape.OneSided, "free": shape.Free}[strings.Fields(name)[0]]
	for i, want := range strings.Split(counts, ",") {
		if got := len(must(shape.Polyominoes(i+1, e))(t)); fmt.Sprint(got) != want {
			t.Errorf("%s: %d of area %d, want %s", name, got, i+1, want)
		}
	}
}

func described(t *testing.T, description string) *Puzzle {
	parts := regexp.MustCompile(`^(.*?)(?: in)? (\d+)x(\d+)(?: less (.*))?$`).FindStringSubmatch(description)
	number := func(text string) int { return must(strconv.Atoi(text))(t) }
	solid := map[string][]image.Point{"centre 2x2": withoutCenter(), "two opposite corners": {{0, 0}, {7, 7}}}[parts[4]]
	for _, cell := range regexp.MustCompile(`\((\d),(\d)\)`).FindAllStringSubmatch(parts[4], -1) {
		solid = append(solid, image.Pt(number(cell[2]), number(cell[1])))
	}
	return withSets(t, rectangle(t, number(parts[2]), number(parts[3]), solid...), map[string]string{
		"12 pentominoes":              "pentominoes",
		"12 pentominoes + 2x2 square": "pentominoes tetrominoes:O",
		"18 one-sided pentominoes":    "one-sided-pentominoes",
		"5 tetrominoes":               "tetrominoes",
		"7 tetrominoes":               "one-sided-tetrominoes",
		"2 sets of free tetrominoes":  "tetrominoes=2",
		"dominoes":                    "dominoes=any",
		"any trominoes":               "trominoes=any",
		"any tetrominoes":             "tetrominoes=any",
		"pentominoes Y,U,X":           "pentominoes:YUX=any",
		"pentominoes N,Y":             "pentominoes:NY=any",
	}[parts[1]])
}

// A countdown is a context that ends once it has been asked so many times.
type countdown struct {
	context.Context
	left atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

// A stop while the jobs are being made once left a shard with none, and a count of 0.
func TestShardStoppedAtAnyPointIsNotSolvedWrongly(t *testing.T) {
	t.Parallel()
	p, opts := withSets(t, rectangle(t, 15, 4), "pentominoes"), Options{Shard: 40, Shards: 40, Threads: 1}
	want := count(t, p, opts)
	for checks := range int64(12) {
		ctx := &countdown{Context: t.Context()}
		ctx.left.Store(checks)
		tally, err := Count(ctx, p, opts)
		if stopped := tally.Status == Stopped; stopped != (err != nil) || !stopped && tally.Solutions.Cmp(want) != 0 {
			t.Errorf("after %d checks: %+v, %v; the shard has %v", checks, tally, err, want)
		}
	}
}
