package minefile

import (
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"image"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/textpos"
)

// A game ID of Simon Tatham's Mines has these parts:
//
//	9x9:4,4,m00b7d48a3e0231c419200
//	─┬─ ─┬─ ┬└─ the mines in reading order, four to a digit, high bit first
//	 │   │  └── m if they are masked, u if not
//	 │   └───── the first click, which may be left out
//	 └───────── the size, or a square's side, perhaps with settings such as n10
const tathamShape = "WxH:X,Y,m and hexadecimal digits"

// maxTathamCells keeps a written ID within the longest line that can be read.
const maxTathamCells = 1 << 27

// minTathamCells is the room that Tatham's Mines demands for a first click and
// its neighbours.
const minTathamCells = 9

// LooksLikeTatham reports whether a line is meant as a game ID, valid or not.
func LooksLikeTatham(line string) bool {
	end := strings.IndexAny(line, ":#")
	if end < 1 || strings.Contains(line[:min(end+2, len(line))], " ") {
		return false
	}
	params, rest := line[:end], line[end+1:]
	isSquare := startsWithDigit(params) && strings.Trim(params, "0123456789na") == ""
	return strings.Contains(params, "x") || isSquare && (line[end] == '#' || strings.ContainsAny(rest, ",mu"))
}

// readTathamBoards reads one ID from each line, below any title.
func readTathamBoards(r io.Reader, visit visitor) error {
	lines := textio.NewReader(r)
	started := false
	for {
		line, err := lines.Line()
		if err != nil {
			return ignoreEOF(err)
		}
		id := tidy(line)
		started = started || startsWithDigit(id) || LooksLikeTatham(id)
		if !started || id == "" {
			continue
		}
		board, err := ParseTatham(id)
		if err != nil {
			return textpos.Place{Line: lines.Number()}.Errorf("%w", err)
		}
		if err := visit(board); err != nil {
			return err
		}
	}
}

// ParseTatham returns the board of a game ID of Simon Tatham's Mines, with its
// first click as the start.
func ParseTatham(id string) (*mines.Board, error) {
	params, layout, hasColon := strings.Cut(strings.Join(strings.Fields(id), ""), ":")
	if strings.Contains(params, "#") || strings.HasPrefix(layout, "r") {
		return nil, errors.New("this Tatham ID holds a random seed and no mines: make the first click, then copy the ID from Game > Specific")
	}
	var size image.Point
	sides, _ := fmt.Sscanf(params, "%dx%d", &size.X, &size.Y)
	isSquare := sides == 1 && !strings.Contains(params, "x")
	if isSquare {
		size.Y = size.X
	}
	if !hasColon || sides < 2 && !isSquare {
		return nil, fmt.Errorf("found %.40q, but a Tatham ID is %s", id, tathamShape)
	}
	if err := (mines.Spec{Size: size}).Validate(); err != nil {
		return nil, err
	}
	board := &mines.Board{}
	if comma := strings.LastIndexByte(layout, ','); comma >= 0 {
		start, ok := textio.ParsePair(layout[:comma], ",")
		if !ok {
			return nil, fmt.Errorf("the first click is %.40q, but a Tatham ID is %s", layout[:comma], tathamShape)
		}
		board.Start = &start
		layout = layout[comma+1:]
	}
	var err error
	board.Mines, err = parseTathamLayout(layout, size)
	if err != nil {
		return nil, err
	}
	if err := board.Validate(); err != nil {
		return nil, err
	}
	return board, nil
}

func parseTathamLayout(layout string, size image.Point) (*grid.Bits, error) {
	digits, masked := strings.CutPrefix(layout, "m")
	if !masked {
		digits = strings.TrimPrefix(layout, "u")
	}
	if rest := strings.TrimLeft(digits, "0123456789abcdefABCDEF"); rest != "" {
		stray, _ := utf8.DecodeRuneInString(rest)
		return nil, fmt.Errorf("found %s among the mines, but a Tatham ID is %s", textio.Describe(stray), tathamShape)
	}
	cells := size.X * size.Y
	if want := (cells + 3) / 4; len(digits) != want {
		return nil, fmt.Errorf("the ID has %s, but a %dx%d board takes %d", textio.Count(len(digits), "hexadecimal digit"), size.X, size.Y, want)
	}
	bitmap, err := hex.DecodeString(digits + "0"[:len(digits)%2])
	if err != nil {
		return nil, err
	}
	if masked {
		first, second := halves(bitmap)
		mask(second, first)
		clearPadding(bitmap, cells)
		mask(first, second)
	}
	bits, err := grid.NewBits(size.X, size.Y)
	if err != nil {
		return nil, err
	}
	for i := range cells {
		bits.Set(image.Pt(i%size.X, i/size.X), bitmap[i/8]&(0x80>>(i%8)) != 0)
	}
	return bits, nil
}

// CheckTathamSize returns an error for a board of under 9 cells, which Tatham's
// Mines refuses, or of over 2^27, whose ID would be too long to read back.
func CheckTathamSize(size image.Point) error {
	cells := int64(size.X) * int64(size.Y)
	if cells < minTathamCells {
		return fmt.Errorf("size %dx%d is too small: Tatham's Mines takes boards of at least %d cells", size.X, size.Y, minTathamCells)
	}
	if cells > maxTathamCells {
		return fmt.Errorf("size %dx%d is too large: a Tatham ID holds at most %d cells", size.X, size.Y, maxTathamCells)
	}
	return nil
}

// WriteTatham writes a board as a masked game ID, on a line of its own. If the
// board has no start, the ID's first click is its first zero in reading order,
// or else its first safe cell.
func WriteTatham(w io.Writer, board *mines.Board) error {
	if err := board.Validate(); err != nil {
		return err
	}
	size := board.Size()
	if err := CheckTathamSize(size); err != nil {
		return err
	}
	start, ok := firstClick(board)
	if !ok {
		return errors.New("every cell is a mine, but a Tatham ID needs a safe first click")
	}
	cells := size.X * size.Y
	bitmap := make([]byte, (cells+7)/8)
	for p := range board.Mines.All() {
		i := p.Y*size.X + p.X
		bitmap[i/8] |= 0x80 >> (i % 8)
	}
	first, second := halves(bitmap)
	mask(first, second)
	mask(second, first)
	clearPadding(bitmap, cells)
	_, err := fmt.Fprintf(w, "%dx%d:%d,%d,m%s\n", size.X, size.Y, start.X, start.Y, hex.EncodeToString(bitmap)[:(cells+3)/4])
	return err
}

// firstClick is the click that [WriteTatham] describes.
func firstClick(board *mines.Board) (click image.Point, ok bool) {
	if board.Start != nil {
		return *board.Start, true
	}
	for p := range board.Mines.Not().All() {
		if board.Hint(p) == 0 {
			return p, true
		}
		if !ok {
			click, ok = p, true
		}
	}
	return click, ok
}

func halves(bitmap []byte) (first, second []byte) {
	return bitmap[:len(bitmap)/2], bitmap[len(bitmap)/2:]
}

// mask XORs target with SHA-1(key+"0"), SHA-1(key+"1") and so on. The format
// does this only so that a glance at an ID gives nothing away.
func mask(target, key []byte) {
	keyed := sha1.New().(hash.Cloner)
	keyed.Write(key)
	for block := 0; len(target) > 0; block++ {
		// Hashing the key again for each block would take time that grows as the square of the board.
		digest, _ := keyed.Clone() // crypto/sha1 can always be cloned
		digest.Write([]byte(strconv.Itoa(block)))
		target = target[subtle.XORBytes(target, target, digest.Sum(nil)):]
	}
}

func clearPadding(bitmap []byte, cells int) {
	if used := cells % 8; used != 0 {
		bitmap[len(bitmap)-1] &= 0xff << (8 - used)
	}
}
