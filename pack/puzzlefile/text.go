package puzzlefile

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/textpos"
)

// A textParser builds a puzzle section by section.
type textParser struct {
	pack.Puzzle
	goal     Goal
	flip     *bool
	letters  []patch         // on the board
	places   []textpos.Place // of each piece
	placedAt []textpos.Place // of each placed piece
}

func newTextParser() *textParser {
	return &textParser{Puzzle: pack.Puzzle{Labels: make(map[image.Point]string)}}
}

func parseText(text []byte) (*File, error) {
	t := newTextParser()
	t.Lattice = latticeOf(text)
	if err := eachSection(text, t.add); err != nil {
		return nil, err
	}
	if !t.hasBoard() {
		return nil, errors.New(`the puzzle has no board: write "board" above a drawing of it, or "board 10x6"`)
	}
	t.Flip = cmp.Or(t.flip, t.Flip)
	if err := t.checkPieces(); err != nil {
		return nil, err
	}
	names := make(map[string]bool)
	for i := range t.Pieces {
		names[t.Name(i)] = true
	}
	for _, letter := range t.letters {
		if !names[letter.name] {
			return nil, letter.Errorf("found '%s', but a cell of the board is '#', '.' or the name of a piece that is placed there", letter.name)
		}
		t.Placed = append(t.Placed, pack.Placement{Piece: letter.name, Cells: letter.cells})
		t.placedAt = append(t.placedAt, letter.Place)
	}
	if len(t.Placed) > 0 {
		if fault, found := errors.AsType[*pack.PlacedError](t.ValidateDraft()); found {
			return nil, &textpos.Error{Place: t.placedAt[fault.Index], Err: fault}
		}
	}
	return &File{Puzzle: &t.Puzzle, Goal: t.goal}, nil
}

// latticeOf returns the lattice that a text names, or else the one that its size
// or its sets imply. Every drawing depends on it, wherever the heading stands.
func latticeOf(text []byte) lattice.Lattice {
	var named, implied lattice.Lattice
	found := false
	// The second pass reports any fault.
	_ = eachSection(text, func(s *section) error {
		words := strings.Join(s.words, " ")
		switch {
		case s.keyword == "grid" && !found:
			found = true
			return named.UnmarshalText([]byte(words))
		case s.keyword == "board":
			if sides, _ := ParseSides(words); len(sides) == 3 {
				implied = lattice.Cube
			}
		case s.keyword == "pieces" && len(s.words) > 0:
			set, _ := pack.FindSet(s.words[0])
			implied = cmp.Or(implied, set.Lattice)
		}
		return nil
	})
	if found {
		return named
	}
	return implied
}

func (t *textParser) hasBoard() bool { return t.Board != nil || t.Cells != nil }

// checkPieces puts a piece's place on any fault of it.
func (t *textParser) checkPieces() error {
	pieces := pack.Puzzle{Lattice: t.Lattice, Cells: []pack.Cell{}, Pieces: t.Pieces}
	if fault, found := errors.AsType[*pack.PieceError](pieces.ValidateDraft()); found {
		return &textpos.Error{Place: t.places[fault.Index], Err: fault}
	}
	onBoard := slices.Compact(slices.Sorted(maps.Values(t.Colors)))
	for i, piece := range t.Pieces {
		for _, color := range slices.Sorted(maps.Values(piece.Colors)) {
			if !slices.Contains(onBoard, color) {
				return t.places[i].Errorf("piece %q has the colour %s, which no cell of the board has; a plain cell is '#'", t.Name(i), color)
			}
		}
	}
	return nil
}

// add applies a section, and puts its heading's place on an error that has none.
func (t *textParser) add(s *section) error {
	err := cmp.Or(t.apply(s), checkRoom(&t.Puzzle))
	for len(t.places) < len(t.Pieces) {
		t.places = append(t.places, s.Place)
	}
	if len(t.placedAt) < len(t.Placed) {
		t.placedAt = append(t.placedAt, s.Place)
	}
	if _, placed := errors.AsType[*textpos.Error](err); err == nil || placed {
		return err
	}
	return &textpos.Error{Place: s.Place, Err: err}
}

func (t *textParser) apply(s *section) error {
	switch {
	case s.keyword == "board" && t.hasBoard():
		return errors.New("a puzzle has one board; to have several regions, draw walls of # between them")
	case s.keyword == "board" && s.lines != nil:
		return t.drawBoard(s)
	case s.keyword == "piece":
		return t.drawPiece(s)
	case s.keyword == "pieces" && s.lines != nil:
		return t.drawPieces(s)
	case s.lines != nil:
		return s.strayDrawing()
	case s.keyword == "board":
		return t.sizeBoard(s.words)
	case s.keyword == "pieces":
		return t.addSet(s.words)
	}
	named := t.Lattice
	if err := t.set(s.keyword, s.words); err != nil || t.Lattice == named {
		return err
	}
	return errors.New("a puzzle has one grid")
}

// strayDrawing returns the error for lines below a heading that takes none.
func (s *section) strayDrawing() error {
	return strayLine(textpos.Place{Line: s.numbers[0], Column: 1}, textio.Fields(s.lines[0]), false)
}

func (t *textParser) sizeBoard(words []string) error {
	sides, err := ParseSides(strings.Join(words, ""))
	if err != nil {
		return errors.New(`the board is empty: draw it below "board" with . and #, or give its size, as in "board 10x6"`)
	}
	return t.SetBox(sides...)
}

func (t *textParser) drawBoard(s *section) (err error) {
	t.letters, err = s.board(&t.Puzzle)
	if err != nil || len(s.words) == 0 {
		return err
	}
	box := t.Lattice.Bounds(t.Cells).Size()
	size := []int{box.X, box.Y}
	if t.Lattice == lattice.Cube {
		size = append(size, box.Z)
	}
	if t.Board != nil {
		size = []int{t.Board.Size().X, t.Board.Size().Y}
	}
	if sides, _ := ParseSides(strings.Join(s.words, "")); !slices.Equal(sides, size) {
		drawn := strings.ReplaceAll(strings.Trim(fmt.Sprint(size), "[]"), " ", "x")
		return fmt.Errorf("the heading says %q, but the drawing is %s", strings.Join(s.words, " "), drawn)
	}
	return nil
}

// parseRules reads what may end the heading of pieces: a count, as in "x2", "2" or
// "any", and words for how they move.
func parseRules(words []string) (rules pack.Piece, err error) {
	var count []string
	for _, word := range words {
		switch word := strings.ToLower(word); word {
		case "flip", "no-flip":
			rules.Flip = new(word == "flip")
		case "turn", "no-turn":
			rules.Turn = new(word == "turn")
		case "parts":
			rules.InParts = true
		default:
			count = append(count, word)
		}
	}
	if count == nil {
		return rules, nil
	}
	text := strings.Join(count, " ")
	rules.Copies, err = pack.ParseCopies(strings.TrimSpace(strings.TrimPrefix(text, "x")))
	if err != nil {
		return rules, fmt.Errorf("%q: %w; the other words are flip, no-flip, turn, no-turn and parts", text, err)
	}
	return rules, nil
}

func (t *textParser) drawPiece(s *section) error {
	// The first word is the name, unless it can only be the count.
	piece, err := parseRules(s.words)
	if len(s.words) > 0 && (err != nil || !isCount(s.words[0])) {
		piece, err = parseRules(s.words[1:])
		piece.Name = s.words[0]
	}
	if err == nil && len(s.words) == 1 && isCount(piece.Name) {
		_, err = parseRules(s.words)
	}
	err = cmp.Or(err, s.piece(t.Lattice, &piece))
	t.Pieces = append(t.Pieces, piece)
	return err
}

func isCount(word string) bool {
	number, times := strings.CutPrefix(word, "x")
	return word == "any" || times && number != "" && strings.Trim(number, "0123456789+-") == ""
}

func (t *textParser) drawPieces(s *section) error {
	rules, err := parseRules(s.words)
	if err != nil {
		if t.addSet(s.words) == nil { // then it is the line below that is out of place
			return s.strayDrawing()
		}
		return err
	}
	patches, err := s.pieces(t.Lattice)
	if err != nil {
		return err
	}
	var whole []patch
	indexOf := make(map[string]int)
	for _, p := range patches {
		index, seen := indexOf[p.name]
		switch {
		case !seen || p.name == "":
			indexOf[p.name] = len(whole)
			whole = append(whole, p)
		case rules.InParts:
			whole[index].cells = append(whole[index].cells, p.cells...)
		default:
			return p.Errorf(`piece %q is disconnected, or a duplicate name: its cells must join along their sides, unless the heading says "parts"`, p.name)
		}
	}
	for _, p := range whole {
		piece := rules
		piece.Name = p.name
		setCells(&piece, t.Lattice, p.cells)
		t.Pieces = append(t.Pieces, piece)
	}
	return nil
}

func (t *textParser) addSet(words []string) error {
	if len(words) == 0 {
		return errors.New(`there are no pieces: draw them below "pieces", or name a set, as in "pieces pentominoes"`)
	}
	rules, err := parseRules(words[1:])
	if err != nil {
		return err
	}
	return addSet(&t.Puzzle, words[0], rules)
}
