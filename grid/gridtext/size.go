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

// classifySizeLine judges a line of numbers by the sample of the rows below it.
func (s *sample) classifySizeLine(size SizeLine, first line) lineKind {
	rows := s.rows()
	if len(rows) == 0 {
		return rowLine
	}
	var widths []int
	for _, row := range rows {
		widths = append(widths, s.width(row))
	}
	width := slices.Max(widths)
	isRectangle := slices.Min(widths) == width
	fits := size.fits(image.Pt(width, len(rows)))
	if !s.complete {
		sides := size.Numbers[:min(2, len(size.Numbers))]
		fits = slices.Contains(sides, width) && slices.Max(sides) >= len(rows)
	}
	isBelow := func(char rune) bool {
		return slices.ContainsFunc(rows, func(l line) bool { return strings.ContainsRune(l.text, char) })
	}
	isBinary := isBelow('0') || isBelow('1')
	hasOtherDigit := strings.ContainsFunc(size.Text, func(char rune) bool {
		return isDigit(byte(char)) && !isBelow(char) && (char > '1' || !isBinary)
	})
	isAllWall := strings.Trim(size.Text, "1"+blanks+",;") == ""
	hasInnerBlank := slices.ContainsFunc(rows, func(l line) bool { return strings.Contains(strings.TrimSpace(l.text), " ") })
	couldBeRow := s.width(first) == widths[0] && s.holdsOnlyCells(first)

	switch {
	case strings.ContainsAny(size.Text, "xX"):
		return choose(len(size.Numbers) == 3 || fits || !couldBeRow, titleLine, rowLine)
	case len(size.Numbers) == 1 || size.Line != first.number:
		isSize := isRectangle && !couldBeRow && (hasOtherDigit && !isAllWall || fits && len(rows) > 1)
		return choose(isSize, titleLine, rowLine)
	case couldBeRow && s.separator == 0 && (!s.syntax.Blank || !isAllWall && !hasInnerBlank && slices.Max(size.Numbers) < 1000):
		return choose(fits, titleLine, doubtfulLine)
	case couldBeRow && s.separator == 0 && hasOtherDigit && !strings.Contains(rows[0].text, " "):
		return doubtfulLine
	case couldBeRow && fits && !isAllWall:
		return choose(hasOtherDigit && !s.syntax.claims(size.Text[:1]), titleLine, doubtfulLine)
	case couldBeRow:
		return rowLine
	case fits, !isAllWall && (hasOtherDigit && isRectangle || slices.Contains(size.Numbers, widths[0])):
		return titleLine
	case s.separator != 0:
		return choose(s.holdsOnlyCells(first), rowLine, titleLine)
	case isAllWall || hasInnerBlank && !hasOtherDigit:
		return rowLine
	}
	return doubtfulLine
}
