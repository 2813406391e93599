package draw

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"io"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/gridkit/gridkit/internal/textio"
)

// Terminal writes the scene's cells as lines of text. With colour, each cell is
// a block of its fill, and the legend's swatches follow. Without, each is its
// Plain text, one character to a cell if all are that short.
func Terminal(w io.Writer, scene *Scene, colored bool) error {
	out := bufio.NewWriter(w)
	if scene.Title != "" {
		fmt.Fprintln(out, textio.Printable(scene.Title))
	}
	width := scene.columnWidth(colored)
	margin := len(strconv.Itoa(scene.Origin.Y + scene.Size.Y - 1))
	ruler := func(text string) string { return Cell{Ink: Gray}.painted(text, colored) }
	if scene.TextRulers {
		fmt.Fprintln(out, ruler(strings.Repeat(" ", margin+2)+scene.columnNumbers(width)))
	}
	var line strings.Builder
	for y := range scene.Size.Y {
		line.Reset()
		if scene.TextRulers {
			line.WriteString(ruler(fmt.Sprintf("%*d |", margin, scene.Origin.Y+y)))
		}
		if scene.Staggered && y%2 == 1 {
			line.WriteString(strings.Repeat(" ", width/2))
		}
		for x := range scene.Size.X {
			cell := scene.Cell(image.Pt(x, y))
			text := cell.terminalText(colored)
			line.WriteString(cell.painted(strings.Repeat(" ", width-ansi.StringWidth(text))+text, colored))
		}
		fmt.Fprintln(out, strings.TrimRight(line.String(), " "))
	}
	var keys []string
	for _, key := range scene.Legend {
		if colored && key.Symbol == Swatch {
			keys = append(keys, Cell{Fill: key.Color}.painted("  ", true)+" "+textio.Printable(key.Label))
		}
	}
	if len(keys) > 0 {
		fmt.Fprintln(out, strings.Join(keys, "  "))
	}
	return out.Flush()
}

// columnNumbers returns the top ruler. It skips the numbers that have no room.
func (s *Scene) columnNumbers(width int) string {
	var line strings.Builder
	for x := range s.Size.X {
		number := strconv.Itoa(s.Origin.X + x)
		room := (x+1)*width - line.Len()
		if len(number) < room || x == 0 {
			fmt.Fprintf(&line, "%*s", room, number)
		}
	}
	return line.String()
}

// columnWidth returns how many terminal columns each cell takes.
func (s *Scene) columnWidth(colored bool) int {
	widest := 1
	for y := range s.Size.Y {
		for x := range s.Size.X {
			widest = max(widest, ansi.StringWidth(s.Cell(image.Pt(x, y)).terminalText(colored)))
		}
	}
	if s.Tight || widest == 1 && !colored && !s.Staggered && !s.TextRulers {
		return widest
	}
	return widest + 1
}

func (c Cell) terminalText(colored bool) string {
	if colored {
		return textio.Printable(c.Text)
	}
	return textio.Printable(cmp.Or(c.Plain, c.Text))
}

// painted returns text in the cell's colours, from the 256 that nearly every
// terminal has.
func (c Cell) painted(text string, colored bool) string {
	if !colored || (c.Fill.A == 0 && c.Ink.A == 0) {
		return text
	}
	style := ansi.Style{}.ForegroundColor(Indexed(c.ink()))
	if c.Fill.A != 0 {
		style = style.BackgroundColor(Indexed(c.Fill))
	}
	return style.Styled(text)
}

// Indexed returns the nearest of a terminal's 256 colours. Only a colour that is
// nearly grey becomes a grey; [ansi.Convert256] turns some deep reds into one.
func Indexed(c color.RGBA) ansi.IndexedColor {
	const firstCube, nearlyGray = 16, 32
	if max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < nearlyGray {
		gray, _ := color.GrayModel.Convert(c).(color.Gray)
		return ansi.Convert256(gray)
	}
	// The cube's six levels are 0, 95, 135, 175, 215 and 255.
	level := func(v uint8) uint8 {
		if v < 95 {
			return v / 48
		}
		return (v - 35) / 40
	}
	return ansi.IndexedColor(firstCube + 36*level(c.R) + 6*level(c.G) + level(c.B))
}
