package cli

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
	"github.com/gridkit/gridkit/shape"
)

type packFlags struct {
	board    image.Point
	sets     []string
	copies   *pack.Copies
	calendar *pack.Puzzle
	flip     *bool

	count, all, best bool
	hint             int

	options         pack.Options
	shard           shard
	timeout         time.Duration
	output, picture string
}

func (f *packFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
	sizeFlag(command, &f.board, "board", "an empty board of this size")
	flags.StringSliceVar(&f.sets, "pieces", nil, "a `SET` such as pentominoes, one-sided-tetrominoes or pentominoes:UXY")
	complete(command, "pieces", cobra.ShellCompDirectiveNoFileComp, shape.SetNames()...)
	addFlag(command, &f.copies, "copies", "COUNT", "of each of those pieces: 2, 0-3, 1+ or any (default 1)", func(text string) (*pack.Copies, error) {
		copies, err := pack.ParseCopies(text)
		return &copies, err
	})
	addFlag(command, &f.calendar, "calendar", "MM-DD", "A-Puzzle-A-Day for this date", parseCalendar)
	for _, flag := range []struct {
		name, usage string
		allows      bool
	}{{"flip", "let pieces flip over, whatever the puzzle says", true}, {"no-flip", "do not let pieces flip over", false}} {
		flags.BoolFunc(flag.name, flag.usage, func(text string) error {
			on, err := strconv.ParseBool(text)
			f.flip = new(on == flag.allows)
			return err
		})
	}

	flags.BoolVar(&f.count, "count", false, "print the number of solutions")
	flags.BoolVar(&f.all, "all", false, "print every solution")
	flags.BoolVar(&f.options.Distinct, "distinct", false, "with --count or --all: up to the board's symmetries")
	flags.BoolVar(&f.options.Gaps, "gaps", false, "place the pieces; cells may stay empty")
	flags.BoolVar(&f.best, "best", false, "cover the most cells; pieces may stay unused")
	addFlag(command, &f.hint, "hint", "N", "show only N pieces of a solution", parseHint)

	flags.Uint64Var(&f.options.Seed, "seed", 0, "another `N` may find another solution (default 0)")
	addFlag(command, &f.options.Memory, "memory", "SIZE", "about the most to spend on remembered states (default 1G)", parseMemory)
	threadsFlag(command, &f.options.Threads)
	shardFlag(command, &f.shard)
	timeoutFlag(command, &f.timeout)
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
}

func parseCalendar(text string) (*pack.Puzzle, error) {
	date, ok := parsePair(text, "-")
	if !ok {
		return nil, errors.New("a date is MM-DD, such as 12-25")
	}
	return pack.Calendar(time.Month(date.X), date.Y)
}

func parseHint(text string) (int, error) {
	pieces, err := strconv.Atoi(text)
	if err != nil || pieces < 1 {
		return 0, errors.New("use a number of pieces, from 1")
	}
	return pieces, nil
}

func parseMemory(text string) (int64, error) {
	number := strings.TrimRight(text, "KMGkmgiBb")
	shift, known := map[string]int{"K": 10, "M": 20, "G": 30}[strings.TrimRight(strings.ToUpper(text[len(number):]), "IB")]
	size, err := strconv.ParseInt(number, 10, 32)
	if err != nil || !known || size < 1 {
		return 0, errors.New("use a size such as 500M or 8G")
	}
	return size << shift, nil
}

// checkQuestion refuses flags that ask two things at once.
func (f *packFlags) checkQuestion() error {
	switch listing := f.count || f.all; {
	case f.count && f.all:
		return errors.New("use --count or --all, not both")
	case listing && (f.best || f.hint > 0):
		return errors.New("--best and --hint give one solution, so they do not go with --count or --all")
	case !listing && (f.options.Distinct || f.shard.count > 0):
		return errors.New("--distinct and --shard need --count or --all")
	case f.count && f.picture != "":
		return errors.New("--count has nothing to draw; use --picture with --all")
	case f.shard.count > pack.MaxShards:
		return fmt.Errorf("--shard %d/%d: the limit is %d shards", f.shard.index, f.shard.count, pack.MaxShards)
	}
	return nil
}

// readPuzzle returns the puzzle that the file or the flags give.
func (con *console) readPuzzle(args []string, f *packFlags) (puzzle *pack.Puzzle, err error) {
	switch built := f.board != (image.Point{}) || f.sets != nil || f.copies != nil; {
	case built && f.calendar != nil, len(args) > 0 && (built || f.calendar != nil):
		return nil, errors.New("give one puzzle: a file, or --board with --pieces, or --calendar")
	case built:
		puzzle, err = f.build()
	case f.calendar != nil:
		puzzle = f.calendar
	default:
		puzzle, err = readInput(con, optionalFile(args), puzzlefile.Read)
	}
	if err == nil && f.flip != nil {
		puzzle.OneSided = !*f.flip
	}
	return puzzle, err
}

func (f *packFlags) build() (*pack.Puzzle, error) {
	switch {
	case f.board == image.Point{}:
		return nil, errors.New("there is no board: add --board WxH")
	case len(f.sets) == 0:
		return nil, errors.New("there are no pieces: add --pieces with a set, such as pentominoes")
	case f.copies == nil:
		f.copies = new(pack.Exactly(1))
	}
	if err := pack.CheckSize(f.board); err != nil {
		return nil, err
	}
	board, err := grid.NewBits(f.board.X, f.board.Y)
	puzzle := &pack.Puzzle{Board: board}
	for i := 0; i < len(f.sets) && err == nil; i++ {
		err = puzzle.AddSet(f.sets[i], *f.copies)
	}
	return puzzle, err
}
