package app

import (
	"bytes"
	"cmp"
	"io"
	"time"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

// A PuzzleSource gives a puzzle in one of three ways: a file, a date, or a box
// and sets of pieces.
type PuzzleSource struct {
	// File is a puzzle in any format, or the JSON of a fitting.
	File    io.Reader
	Problem int // of a file that has several, from 1; 0 is the first
	// Table, if not nil, makes it and File the two grids of a fitting.
	Table io.Reader

	Calendar string // MM-DD

	Size   []int // two sides, or three for cubes
	Sets   []string
	Copies *pack.Copies // of each piece of the sets; nil is one

	Flip *bool // if not nil, it overrides all that the puzzle says
}

// Built reports whether the source gives a puzzle without a file.
func (s PuzzleSource) Built() bool { return s.Calendar != "" || s.boxed() }

func (s PuzzleSource) boxed() bool { return s.Size != nil || s.Sets != nil || s.Copies != nil }

// OpenPuzzle returns the puzzle of a source. It may be a draft, with no pieces yet.
func OpenPuzzle(s PuzzleSource) (*puzzlefile.File, error) {
	file := &puzzlefile.File{}
	var err error
	switch {
	case (s.File != nil) == s.Built(), s.Calendar != "" && s.boxed():
		err = help.Errorf("give one puzzle: a file, or %v with %v, or %v", help.Option("board"), help.Option("pieces"), help.Option("calendar"))
	case s.File != nil && s.Table != nil:
		files := []FitFile{{"the first of two files, a board to fit", s.File}, {"the second of two files, a table to fit", s.Table}}
		file, err = fittingAsPuzzle(FitRequest{Files: files}.grids())
	case s.File != nil:
		file, err = readPuzzleFile(s.File, s.Problem)
	case s.Problem != 0:
		err = help.Errorf("%v needs a BurrTools file", help.Option("problem"))
	case s.Calendar != "":
		file.Puzzle, err = calendarPuzzle(s.Calendar)
	default:
		file.Puzzle, err = s.boxPuzzle()
	}
	if err != nil {
		return nil, err
	}
	if s.Flip != nil {
		file.Puzzle.Flip = s.Flip
		for i := range file.Puzzle.Pieces {
			file.Puzzle.Pieces[i].Flip = nil
		}
	}
	return file, nil
}

func readPuzzleFile(r io.Reader, problem int) (*puzzlefile.File, error) {
	var seen bytes.Buffer
	file, err := puzzlefile.Open(io.TeeReader(r, &seen), problem)
	if err == nil {
		return file, nil
	}
	// No puzzle has this key, so a fitting always gets this far.
	if text, _ := textio.ToUTF8(seen.Bytes()); !bytes.Contains(text, []byte(`"game_board"`)) {
		return nil, err
	}
	return readFittingCase(io.MultiReader(&seen, r), problem)
}

func calendarPuzzle(text string) (*pack.Puzzle, error) {
	date, ok := textio.ParsePair(text, "-")
	if !ok {
		return nil, help.Errorf("%v %q: a date is MM-DD, such as 12-25", help.Option("calendar"), text)
	}
	return pack.Calendar(time.Month(date.X), date.Y)
}

// boxPuzzle takes the lattice from the number of sides, or else from the sets.
func (s PuzzleSource) boxPuzzle() (*pack.Puzzle, error) {
	switch {
	case s.Size == nil:
		return nil, help.Errorf("there is no board: add %v", help.Set("board", "WxH"))
	case len(s.Sets) == 0:
		return nil, help.Errorf("there are no pieces: add %v with a set, such as pentominoes", help.Option("pieces"))
	}
	puzzle := &pack.Puzzle{}
	if len(s.Size) == 3 {
		puzzle.Lattice = lattice.Cube
	}
	for _, name := range s.Sets {
		set, err := pack.FindSet(name)
		if err != nil {
			return nil, err
		}
		puzzle.Lattice = cmp.Or(puzzle.Lattice, set.Lattice)
	}
	err := puzzle.SetBox(s.Size...)
	for i := 0; i < len(s.Sets) && err == nil; i++ {
		err = puzzle.AddSet(s.Sets[i], *cmp.Or(s.Copies, &pack.Copies{}))
	}
	return puzzle, err
}
