package puzzlefile

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/textpos"
)

// maxBurrToolsBytes bounds the XML, most of which is stored solutions.
const maxBurrToolsBytes = 32 << 20

const assembliesNote = "these are assemblies: gridkit does not judge whether the pieces can be put together or taken apart"

// A burrFile is the part of a .xmpuzzle file that states its problems.
type burrFile struct {
	XMLName xml.Name `xml:"puzzle"`
	Grid    struct {
		Type int `xml:"type,attr"`
	} `xml:"gridType"`
	Shapes   []burrShape   `xml:"shapes>voxel"`
	Problems []burrProblem `xml:"problems>problem"`
}

// A burrShape is a box of cells, x fastest: # is filled, + may stay empty and _ is
// empty. Digits after a cell are its colour, from 1.
type burrShape struct {
	Name  string `xml:"name,attr"`
	X     int    `xml:"x,attr"`
	Y     int    `xml:"y,attr"`
	Z     int    `xml:"z,attr"`
	Cells string `xml:",chardata"`
}

type burrProblem struct {
	Name     string     `xml:"name,attr"`
	MaxHoles *int       `xml:"maxHoles,attr"`
	Parts    []burrPart `xml:"shapes>shape"`
	Result   *struct {
		ID uint `xml:"id,attr"`
	} `xml:"result"`
	// Pairs are the colours that match, each counted from 0.
	Pairs []struct {
		Piece  int `xml:"piece,attr"`
		Result int `xml:"result,attr"`
	} `xml:"bitmap>pair"`
}

type burrPart struct {
	ID    uint `xml:"id,attr"`
	Count *int `xml:"count,attr"`
	Min   *int `xml:"min,attr"`
	Max   *int `xml:"max,attr"`
}

func isXML(content []byte) bool {
	return bytes.HasPrefix(content, []byte("<?xml")) || bytes.HasPrefix(content, []byte("<puzzle"))
}

func parseBurrTools(text []byte, problem int) (*File, error) {
	// BurrTools writes names and comments in whatever bytes were typed.
	decoder := xml.NewDecoder(bytes.NewReader(bytes.ToValidUTF8(text, []byte("\uFFFD"))))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var file burrFile
	if err := decoder.Decode(&file); errors.Is(err, io.EOF) {
		return nil, errors.New("this is no BurrTools file: it holds no XML")
	} else if err != nil {
		line, _ := decoder.InputPos()
		return nil, textpos.Place{Line: line}.Errorf("the BurrTools file is damaged: %w", err)
	}
	if file.Grid.Type != 0 {
		names := map[int]string{1: "triangular prisms", 2: "spheres", 3: "rhombic tetrahedra", 4: "tetrahedra and octahedra"}
		name := cmp.Or(names[file.Grid.Type], fmt.Sprint("the unknown type ", file.Grid.Type))
		return nil, fmt.Errorf("the BurrTools file uses the grid of %s, but only its grid of cubes is supported", name)
	}
	if len(file.Problems) == 0 {
		return nil, errors.New("the BurrTools file has shapes but no problem")
	}
	if problem < 0 || problem > len(file.Problems) {
		return nil, help.Errorf("%v: the file has %s, counted from 1", help.Set("problem", problem), textio.Count(len(file.Problems), "problem"))
	}
	problem = max(problem, 1)
	puzzle, err := file.puzzle(file.Problems[problem-1])
	if err != nil {
		return nil, fmt.Errorf("BurrTools problem %d: %w", problem, err)
	}
	read := &File{Puzzle: puzzle, Note: assembliesNote}
	for i, each := range file.Problems {
		read.Problems = append(read.Problems, cmp.Or(each.Name, fmt.Sprint("P", i+1)))
	}
	return read, nil
}

func (f *burrFile) puzzle(problem burrProblem) (*pack.Puzzle, error) {
	const noResult = math.MaxUint32
	if problem.Result == nil || problem.Result.ID == noResult {
		return nil, errors.New("it has no result shape")
	}
	result, err := f.solid(problem.Result.ID)
	if err != nil {
		return nil, err
	}
	p := &pack.Puzzle{Lattice: lattice.Cube, Cells: result.cells, Optional: result.variable, Colors: result.colors}
	cells := 0
	for _, part := range problem.Parts {
		piece, err := f.piece(part)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(p.Pieces, func(other pack.Piece) bool { return other.Name == piece.Name }) {
			piece.Name += fmt.Sprint("-", len(p.Pieces)+1)
		}
		p.Pieces = append(p.Pieces, piece)
		cells += len(piece.Cells)
		if cells > pack.MaxPieceCells {
			return nil, errPieceTooLarge
		}
		if err := checkRoom(p); err != nil {
			return nil, err
		}
		if most, _ := piece.Copies.Max(); most != piece.Copies.Min() {
			// Only with ranges does BurrTools heed the limit on holes. And a mirror image
			// may then use other pieces, so its guide has mirror solutions kept.
			p.MaxEmpty, p.KeepMirrors = problem.MaxHoles, true
		}
	}
	p.ColorRules = colorRules(p.Pieces, problem)
	return p, nil
}

// colorRules lets each colour lie on none, and on those that it is paired with.
func colorRules(pieces []pack.Piece, problem burrProblem) map[string][]string {
	rules := make(map[string][]string)
	for _, piece := range pieces {
		for _, color := range piece.Colors {
			rules[color] = []string{""}
		}
	}
	for _, pair := range problem.Pairs {
		if color := strconv.Itoa(pair.Piece + 1); rules[color] != nil {
			rules[color] = append(rules[color], strconv.Itoa(pair.Result+1))
		}
	}
	return rules
}

func (f *burrFile) piece(part burrPart) (pack.Piece, error) {
	shape, err := f.solid(part.ID)
	least, most := cmp.Or(part.Min, part.Count), cmp.Or(part.Max, part.Count)
	switch {
	case err != nil:
		return pack.Piece{}, err
	case shape.variable != nil:
		return pack.Piece{}, fmt.Errorf("shape %s has variable cells, which only a result may have", shape.name)
	case least == nil || most == nil:
		return pack.Piece{}, fmt.Errorf("shape %s has neither a count nor a min and a max", shape.name)
	}
	return pack.Piece{
		Name:    shape.name,
		Cells:   shape.cells,
		Colors:  shape.colors,
		Copies:  pack.Between(*least, *most),
		InParts: len(lattice.Cube.Regions(shape.cells)) > 1,
	}, nil
}

// A solid is a shape's cells. The variable ones are among them.
type solid struct {
	name            string
	cells, variable []pack.Cell
	colors          map[pack.Cell]string
}

func (f *burrFile) solid(id uint) (solid, error) {
	if id >= uint(len(f.Shapes)) {
		return solid{}, fmt.Errorf("it uses shape S%d, but the file has %s", id+1, textio.Count(len(f.Shapes), "shape"))
	}
	box := f.Shapes[id]
	s := solid{name: cmp.Or(box.Name, fmt.Sprint("S", id+1)), cells: []pack.Cell{}, colors: make(map[pack.Cell]string)}
	size := fmt.Sprintf("shape %s is %dx%dx%d", s.name, box.X, box.Y, box.Z)
	if pack.CheckSize(pack.Cell{X: box.X, Y: box.Y, Z: box.Z}) != nil {
		return s, fmt.Errorf("%s, but a shape has from 1 to %d cells", size, pack.MaxBoardCells)
	}
	index, volume := 0, box.X*box.Y*box.Z
	rest := strings.Join(strings.Fields(box.Cells), "")
	for ; rest != "" && index < volume; index++ {
		state, width := utf8.DecodeRuneInString(rest)
		after := strings.TrimLeft(rest[width:], "0123456789")
		color := strings.TrimLeft(rest[width:len(rest)-len(after)], "0")
		rest = after
		if !strings.ContainsRune("#+_", state) {
			return s, fmt.Errorf("shape %s has %s, but a cell is '#', '+' or '_'", s.name, textio.Describe(state))
		}
		if state == '_' {
			continue
		}
		c := pack.Cell{X: index % box.X, Y: index / box.X % box.Y, Z: index / box.X / box.Y}
		s.cells = append(s.cells, c)
		if state == '+' {
			s.variable = append(s.variable, c)
		}
		if color != "" {
			s.colors[c] = color
		}
	}
	if rest != "" || index < volume {
		return s, fmt.Errorf("%s, but it does not list %d cells", size, volume)
	}
	return s, nil
}
