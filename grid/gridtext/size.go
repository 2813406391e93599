package gridtext

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/textpos"
)

// A SizeLine stands above a grid and gives its height, or its height and width
// in either order, perhaps with a third number. The zero value stands for none.
type SizeLine struct {
	Numbers []int
	Text    string
	Line    int
}

// SizeLine returns the size line that was found above the grid.
func (r *Reader) SizeLine() SizeLine { return r.form.size }

// fits reports whether the line gives this size.
func (s SizeLine) fits(size image.Point) bool {
	if len(s.Numbers) == 1 {
		return s.Numbers[0] == size.Y
	}
	given := image.Pt(s.Numbers[0], s.Numbers[1])
	return given == size || given == image.Pt(size.Y, size.X)
}

// Check returns an error if there is a size line, and it gives none of the sizes.
func (s SizeLine) Check(sizes ...image.Point) error {
	if s.Line == 0 || slices.ContainsFunc(sizes, s.fits) {
		return nil
	}
	return doubt(textpos.Place{Line: s.Line},
		"%q looks like a size line, but the grid below is %dx%d: mend it, or give %v to pass over it, or %v to read it as a row",
		s.Text, sizes[0].X, sizes[0].Y, help.Set(skipLinesOption, s.Line), help.Set(skipLinesOption, s.Line-1))
}

// numbersOf reads a line such as "3", "3 4", "3,4,," or "9x9x10". It returns nil
// for any other.
func numbersOf(text string) []int {
	const longest = 64
	text = trimTitle(text)
	if len(text) > longest || text == "" || !isDigit(text[0]) || !isDigit(text[len(text)-1]) {
		return nil
	}
	var numbers []int
	for word := range strings.FieldsFuncSeq(text, func(char rune) bool { return strings.ContainsRune(blanks+`,;"xX`, char) }) {
		number, err := strconv.ParseInt(word, 10, 32)
		isNoMines := word == "0" && len(numbers) == 2 && strings.ContainsAny(text, "xX")
		if err != nil || word[0] < '1' && !isNoMines || len(numbers) == 3 {
			return nil
		}
		numbers = append(numbers, int(number))
	}
	return numbers
}

// skipSizeLine passes a size line. Where it has the grid's own digits, as "10 10"
// above a map of 0 and 1, it is one only if it gives the size or can be no row.
func (s *sample) skipSizeLine() error {
	if len(s.lines) < 2 {
		return nil
	}
	first := s.lines[0]
	size := SizeLine{Numbers: numbersOf(first.text), Text: trimTitle(first.text), Line: first.number}
	isSeriesHeader := s.syntax.Series && len(size.Numbers) == 2 && !strings.ContainsAny(size.Text, "xX")
	if size.Numbers == nil || isSeriesHeader {
		return nil
	}
	taken := 1
	second := numbersOf(s.lines[1].text)
	if len(size.Numbers) == 1 && len(second) == 1 && len(s.lines) > 3 && s.lines[1].length < s.lines[2].length-1 {
		size.Numbers = append(size.Numbers, second[0]) // the height and the width have a line each
		size.Line = s.lines[1].number
		taken = 2
	}
	if len(size.Numbers) == 1 && s.hasSizeLineSecond() {
		return doubt(first.place(), "this may be the number of an exercise's grids, above a size line: give %v to read one grid, or %v to read both lines as rows",
			help.Set(skipLinesOption, s.lines[1].number), help.Set(skipLinesOption, first.number-1))
	}
	below := *s
	below.lines = s.lines[taken:]
	_ = below.chooseSeparator() // any doubt arises again when the rows are settled

	switch below.classifySizeLine(size, first) {
	case doubtfulLine:
		return s.firstLineDoubt("a size line")
	case titleLine:
		s.size = size
		s.skip(taken)
	}
	return nil
}

// hasSizeLineSecond reports whether the second line gives the width of the third.
func (s *sample) hasSizeLineSecond() bool {
	if len(s.lines) < 3 || s.lines[1].length == s.lines[2].length {
		return false
	}
	numbers := numbersOf(s.lines[1].text)
	width := len(strings.ReplaceAll(s.lines[2].text, " ", ""))
	return len(numbers) == 2 && width > 1 && slices.Contains(numbers, width)
}

// sizeClues compare a line of numbers with the rows below it.
type sizeClues struct {
	fits          bool // it gives the size of the rows
	givesWidth    bool // it gives the width of the first, at least
	couldBeRow    bool // as a row, it is as wide as the first
	isAllWall     bool // its digits are all 1, as in the top row of a map
	hasOtherDigit bool // it has a digit that the rows are not drawn in

	isRectangle   bool
	isPadded      bool // blanks around the rows were left out of their width
	hasInnerBlank bool // a row has a blank between its cells
}

func (s *sample) sizeClues(size SizeLine, first line, rows []line) sizeClues {
	var widths []int
	for _, row := range rows {
		widths = append(widths, s.width(row))
	}
	width := slices.Max(widths)
	fits := size.fits(image.Pt(width, len(rows)))
	if !s.complete {
		sides := size.Numbers[:min(2, len(size.Numbers))]
		fits = slices.Contains(sides, width) && slices.Max(sides) >= len(rows)
	}
	isBinary := occursIn(rows, '0') || occursIn(rows, '1')
	isOtherDigit := func(char rune) bool { return isDigit(byte(char)) && !occursIn(rows, char) && (char > '1' || !isBinary) }
	return sizeClues{
		fits:          fits,
		givesWidth:    slices.Contains(size.Numbers, widths[0]),
		couldBeRow:    s.width(first) == widths[0] && s.holdsOnlyCells(first),
		isAllWall:     strings.Trim(size.Text, "1"+blanks+",;") == "",
		hasOtherDigit: strings.ContainsFunc(size.Text, isOtherDigit),
		isRectangle:   slices.Min(widths) == width,
		isPadded:      s.separator == 0 && !all(rows, func(l line) bool { return l.length == width }),
		hasInnerBlank: slices.ContainsFunc(rows, func(l line) bool { return strings.Contains(strings.TrimSpace(l.text), " ") }),
	}
}

func occursIn(lines []line, char rune) bool {
	return slices.ContainsFunc(lines, func(l line) bool { return strings.ContainsRune(l.text, char) })
}

// classifySizeLine judges a line of numbers by the sample of the rows below it. A
// size line counts as a title here, and is checked when all rows have been read.
func (s *sample) classifySizeLine(size SizeLine, first line) lineKind {
	rows := s.rows()
	if len(rows) == 0 {
		return rowLine
	}
	c := s.sizeClues(size, first, rows)
	switch {
	case strings.ContainsAny(size.Text, "xX"): // "4x3", or "9x9x10"
		return choose(len(size.Numbers) == 3 || c.fits || !c.couldBeRow, titleLine, rowLine)
	case len(size.Numbers) == 1 || size.Line != first.number: // one number to a line
		isSize := c.hasOtherDigit || c.fits && len(rows) > 1
		return choose(isSize && c.isRectangle && !c.couldBeRow && (c.fits || !c.isAllWall), titleLine, rowLine)
	case c.couldBeRow:
		return s.classifyRowLikeSize(size, c, rows)
	case c.fits && c.isAllWall && c.isPadded: // "11 11" is the size only if the padding is no cells
		return doubtfulLine
	case c.fits, !c.isAllWall && (c.givesWidth || c.hasOtherDigit && c.isRectangle):
		return titleLine
	case s.separator != 0:
		return choose(s.holdsOnlyCells(first), rowLine, titleLine)
	case c.isAllWall || c.hasInnerBlank && !c.hasOtherDigit: // the top of a map of two rooms
		return rowLine
	}
	return doubtfulLine
}

// classifyRowLikeSize judges a line of numbers that is just as wide as the grid.
func (s *sample) classifyRowLikeSize(size SizeLine, c sizeClues, rows []line) lineKind {
	const longestSide = 999 // longer numbers are likelier to be two stretches of a row
	isBare := s.separator == 0
	hasOnlyBlank := !c.isAllWall && !c.hasInnerBlank && slices.Max(size.Numbers) <= longestSide
	switch {
	case isBare && (!s.syntax.Blank || hasOnlyBlank): // "3 3" above "101"
		return choose(c.fits, titleLine, doubtfulLine)
	case isBare && c.hasOtherDigit && !strings.Contains(rows[0].text, " "):
		return doubtfulLine
	case c.fits && !c.isAllWall: // "2 2" above "1 0" and "0 1"
		isSize := c.hasOtherDigit && !s.syntax.claims(size.Text[:1]) && len(size.Numbers) == 2 && len(rows) > 1
		return choose(isSize, titleLine, doubtfulLine)
	}
	return rowLine
}
