package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

type packFlags struct {
	source  app.PuzzleSource
	request app.PackRequest

	timeout              time.Duration
	output, picture, cut string
	cellSize             *float64
}

func (f *packFlags) addTo(command *cobra.Command) {
	command.Flags().SortFlags = false
	f.addPuzzleFlags(command)
	f.addQuestionFlags(command)
	command.Flags().Uint64Var(&f.request.Seed, "seed", 0, "another `N` may find another solution (default 0)")
	addFlag(command, &f.request.Memory, "memory", "SIZE", "about the most to spend on remembered states (default 1G)", parseMemory)
	threadsFlag(command, &f.request.Threads)
	shardFlag(command, &f.request.Shard, &f.request.Shards)
	timeoutFlag(command, &f.timeout)
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
	addFlag(command, &f.cut, "cut", "FILE", "write each piece's outline to this .svg file, for a laser cutter", parseCutName)
	complete(command, "cut", cobra.ShellCompDirectiveFilterFileExt, "svg")
	addFlag(command, &f.cellSize, "cell-size", "LENGTH", "with --cut: the side of a cell, as in 15mm or 0.5in (default 20mm)", parseLength)
}

func (f *packFlags) addPuzzleFlags(command *cobra.Command) {
	flags := command.Flags()
	addFlag(command, &f.source.Size, "board", "WxH", "an empty board of this size, or WxHxD for cubes", puzzlefile.ParseSides)
	flags.StringSliceVar(&f.source.Sets, "pieces", nil, "a `SET` such as pentominoes, soma, hexiamonds or pentominoes:UXY")
	var sets []string
	for _, set := range pack.Sets() {
		sets = append(sets, set.Name)
	}
	complete(command, "pieces", cobra.ShellCompDirectiveNoFileComp, sets...)
	addFlag(command, &f.source.Copies, "copies", "COUNT", "of each of those pieces: 2, 0-3, 1+ or any (default 1)", optional(pack.ParseCopies))
	flags.StringVar(&f.source.Calendar, "calendar", "", "A-Puzzle-A-Day for this date, as `MM-DD`")
	addFlag(command, &f.source.Problem, "problem", "N", "which problem of a BurrTools file (default 1)", parseFromOne("the number of a problem"))
	for _, flag := range []struct {
		name, usage string
		allows      bool
	}{{"flip", "let pieces flip over, whatever the puzzle says", true}, {"no-flip", "do not let pieces flip over", false}} {
		flags.BoolFunc(flag.name, flag.usage, func(text string) error {
			on, err := strconv.ParseBool(text)
			f.source.Flip = new(on == flag.allows)
			return err
		})
	}
}

func (f *packFlags) addQuestionFlags(command *cobra.Command) {
	flags, r := command.Flags(), &f.request
	flags.BoolVar(&r.One, "one", false, "print one solution, whatever goal the file states")
	flags.BoolVar(&r.Count, "count", false, "print the number of solutions")
	flags.BoolVar(&r.All, "all", false, "print every solution")
	flags.BoolVar(&r.Distinct, "distinct", false, "with --count or --all: up to the board's symmetries")
	flags.BoolVar(&r.Unique, "unique", false, "say whether there is exactly one distinct solution, or show two")
	flags.BoolVar(&r.Gaps, "gaps", false, "place the pieces; cells may stay empty")
	flags.BoolVar(&r.Best, "best", false, "cover the most cells; pieces may stay unused")
	addFlag(command, &r.Hint, "hint", "N", "show only N pieces of a solution", optional(parseFromOne("a number of pieces")))
}

func parseFromOne(what string) func(string) (int, error) {
	return func(text string) (int, error) {
		number, err := strconv.Atoi(text)
		if err != nil || number < 1 {
			return 0, fmt.Errorf("use %s, from 1", what)
		}
		return number, nil
	}
}

func parseCutName(path string) (string, error) {
	if !strings.EqualFold(filepath.Ext(path), ".svg") {
		return "", errors.New("a drawing to cut has a name that ends in .svg")
	}
	return path, nil
}

// parseLength returns millimetres, which a bare number is taken to be.
func parseLength(text string) (*float64, error) {
	number := strings.TrimRight(text, "cimn")
	unit, known := map[string]float64{"": 1, "mm": 1, "cm": 10, "in": 25.4}[text[len(number):]]
	length, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	length *= unit
	if err != nil || !known || scene.CheckCellSize(length) != nil {
		return nil, errors.New("use a length from 0.1mm to 1000mm, such as 15mm, 2cm or 0.5in")
	}
	return &length, nil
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

// checkFiles refuses files to write that a question has nothing for.
func (f *packFlags) checkFiles(question puzzlefile.Question) error {
	switch {
	case question == puzzlefile.Count && f.picture != "":
		return errors.New("a count has nothing to draw; use --picture with --all or --one")
	case f.cut != "" && (question == puzzlefile.Count || question == puzzlefile.All):
		return errors.New("--cut draws one solution, so it does not go with a count or a list")
	case f.cut == "" && f.cellSize != nil:
		return errors.New("--cell-size needs --cut")
	case f.cut != "" && filepath.Clean(f.cut) == filepath.Clean(f.picture):
		return errors.New("--cut and --picture name the same file")
	}
	return nil
}

// openPuzzle returns the puzzle that the file or the flags give.
func (con *console) openPuzzle(args []string, source app.PuzzleSource) (*puzzlefile.File, error) {
	if len(args) == 0 && source.Built() {
		return app.OpenPuzzle(source)
	}
	return readInput(con, optionalFile(args), func(r io.Reader) (*puzzlefile.File, error) {
		source.File = r
		file, err := app.OpenPuzzle(source)
		if err != nil {
			return nil, err
		}
		return file, file.Puzzle.Validate()
	})
}
