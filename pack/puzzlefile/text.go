package puzzlefile

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
)

// A textParser builds a puzzle section by section.
type textParser struct {
	pack.Puzzle
	flip    *bool
	names   map[string]bool
	letters []patch // on the board
}

func parseText(text []byte) (*pack.Puzzle, error) {
	t := &textParser{names: make(map[string]bool)}
	if err := eachSection(text, t.add); err != nil {
		return nil, err
	}
	if t.Board == nil {
		return nil, errors.New(`the puzzle has no board: write "board" above a drawing of it, or "board 10x6"`)
	}
	for _, letter := range t.letters {
		if !t.names[letter.name] {
			return nil, letter.Errorf("found '%s', but a cell of the board is '#', '.' or the name of a piece that is placed there", letter.name)
		}
		t.Placed = append(t.Placed, pack.Placement{Piece: letter.name, Cells: letter.cells})
	}
	if t.flip != nil {
		t.OneSided = !*t.flip
	}
	return &t.Puzzle, nil
}

// add applies a section, and puts its heading's place on an error that has none.
func (t *textParser) add(s *section) error {
	before := len(t.Pieces)
	err := t.apply(s)
	for i := before; i < len(t.Pieces) && err == nil; i++ {
		if t.names[t.Name(i)] {
			err = fmt.Errorf("duplicate name: two pieces are called %q", t.Name(i))
		}
		t.names[t.Name(i)] = true
	}
	if _, placed := errors.AsType[*textio.Error](err); err == nil || placed {
		return err
	}
	return &textio.Error{Place: s.Place, Err: err}
}

func (t *textParser) apply(s *section) error {
	switch {
	case s.keyword == "board" && t.Board != nil:
		return errors.New("a puzzle has one board; to have several regions, draw walls of # between them")
	case s.keyword == "board" && s.lines != nil:
		return t.drawBoard(s)
	case s.keyword == "piece":
		return t.drawPiece(s)
	case s.keyword == "pieces" && s.lines != nil:
		return t.drawPieces(s)
	case s.lines != nil:
		return strayLine(textio.Place{Line: s.numbers[0], Column: 1}, textio.Fields(s.lines[0]), false)
	case s.keyword == "board":
		return t.sizeBoard(s.words)
	case s.keyword == "pieces":
		return t.addSet(s.words)
	case s.keyword == "place":
		return t.place(s.words)
	}
	return t.setFlip(s.words)
}

func parseSize(words []string) (size image.Point, ok bool) {
	width, height, _ := strings.Cut(strings.ToLower(strings.Join(words, "")), "x")
	var errX, errY error
	size.X, errX = strconv.Atoi(width)
	size.Y, errY = strconv.Atoi(height)
	return size, errX == nil && errY == nil
}

func (t *textParser) sizeBoard(words []string) (err error) {
	size, ok := parseSize(words)
	if !ok {
		return errors.New(`the board is empty: draw it below "board" with . and #, or give its size, as in "board 10x6"`)
	}
	t.Board, err = newBoard(size)
	return err
}

func (t *textParser) drawBoard(s *section) (err error) {
	if t.Board, t.letters, err = s.board(); err != nil {
		return err
	}
	if size, ok := parseSize(s.words); len(s.words) > 0 && (!ok || size != t.Board.Size()) {
		return fmt.Errorf("the heading says %q, but the drawing is %dx%d", strings.Join(s.words, " "), t.Board.Size().X, t.Board.Size().Y)
	}
	return nil
}

// copiesOf reads the count that may end a heading, as in "x2", "2" or "any".
func copiesOf(words []string) (pack.Copies, error) {
	if len(words) == 0 {
		return pack.Copies{}, nil
	}
	text := strings.Join(words, " ")
	copies, err := pack.ParseCopies(strings.TrimSpace(strings.TrimPrefix(strings.ToLower(text), "x")))
	if err != nil {
		return copies, fmt.Errorf("%q: %w", text, err)
	}
	return copies, nil
}

func (t *textParser) drawPiece(s *section) error {
	var piece pack.Piece
	words := s.words
	// A lone word is the count only if no one would take it for a name.
	if len(words) > 1 || len(words) == 1 && !isCount(words[0]) {
		piece.Name, words = words[0], words[1:]
	}
	var err error
	if piece.Copies, err = copiesOf(words); err != nil {
		return err
	}
	if piece.Shape, err = s.piece(piece.Name); err != nil {
		return err
	}
	return addPiece(&t.Puzzle, piece)
}

func isCount(word string) bool {
	number, times := strings.CutPrefix(word, "x")
	return word == "any" || times && number != "" && strings.Trim(number, "0123456789+-") == ""
}

func (t *textParser) drawPieces(s *section) error {
	copies, err := copiesOf(s.words)
	if err != nil {
		if t.addSet(s.words) == nil { // then it is the line below that is out of place
			return strayLine(textio.Place{Line: s.numbers[0], Column: 1}, textio.Fields(s.lines[0]), false)
		}
		return err
	}
	patches, err := s.pieces()
	if err != nil {
		return err
	}
	named := make(map[string]bool)
	for _, p := range patches {
		if named[p.name] {
			return p.Errorf("piece %q is disconnected, or a duplicate name: its cells must join along their sides", p.name)
		}
		named[p.name] = p.name != ""
		if len(p.cells) > pack.MaxPieceCells {
			return &textio.Error{Place: p.Place, Err: errPieceTooLarge}
		}
		if err := addPiece(&t.Puzzle, pack.Piece{Name: p.name, Shape: p.shape(), Copies: copies}); err != nil {
			return err
		}
	}
	return nil
}

func (t *textParser) addSet(words []string) error {
	if len(words) == 0 {
		return errors.New(`there are no pieces: draw them below "pieces", or name a set, as in "pieces pentominoes"`)
	}
	copies, err := copiesOf(words[1:])
	if err != nil {
		return err
	}
	return errors.Join(t.AddSet(words[0], copies), checkRoom(&t.Puzzle))
}

func (t *textParser) place(words []string) error {
	usage := errors.New(`"place" takes a piece's name and its cells, as in "place D 0,0 1,0"`)
	if len(words) < 3 || len(words)%2 == 0 {
		return usage
	}
	placed := pack.Placement{Piece: words[0]}
	for pair := range slices.Chunk(words[1:], 2) {
		x, errX := strconv.Atoi(pair[0])
		y, errY := strconv.Atoi(pair[1])
		if errX != nil || errY != nil {
			return usage
		}
		placed.Cells = append(placed.Cells, image.Pt(x, y))
	}
	t.Placed = append(t.Placed, placed)
	return nil
}

func (t *textParser) setFlip(words []string) error {
	switch word := strings.ToLower(strings.Join(words, " ")); word {
	case "yes", "true", "on":
		t.flip = new(true)
	case "no", "false", "off":
		t.flip = new(false)
	default:
		return fmt.Errorf(`"flip" takes yes or no, not %q`, word)
	}
	return nil
}
