package wire

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/mines"
)

// Position is a game after a move:
//
//	{"grid":["?1"],"state":"won","waves":[[{"x":1,"y":0}]],"mines":1,"exploded":[]}
//
// The waves are that move's cascade. The first includes any mine that it opened.
type Position struct {
	game *mines.Game
	last mines.Change
}

// NewPosition describes a game whose last move made this change.
func NewPosition(game *mines.Game, last mines.Change) Position { return Position{game, last} }

// Write writes one line. It does without reflection and a copy in memory, since
// a cascade can have millions of cells.
func (p Position) Write(w *bufio.Writer) error {
	w.WriteString(`{"grid":`)
	writeList(w, strings.Fields(p.game.View().String()), func(row string) { fmt.Fprintf(w, `"%s"`, row) })
	fmt.Fprintf(w, `,"state":%q,"waves":`, p.game.State())
	writeList(w, p.waves(), func(wave []image.Point) { writeCells(w, wave) })
	fmt.Fprintf(w, `,"mines":%d,"exploded":`, p.game.Spec().Mines)
	writeCells(w, p.game.Exploded())
	_, err := w.WriteString("}\n")
	return err
}

// MarshalJSON returns what [Position.Write] writes.
func (p Position) MarshalJSON() ([]byte, error) {
	var text bytes.Buffer
	w := bufio.NewWriter(&text)
	err := cmp.Or(p.Write(w), w.Flush())
	return text.Bytes(), err
}

func (p Position) waves() [][]image.Point {
	waves, exploded := p.last.Waves, p.last.Exploded
	switch {
	case len(exploded) == 0:
		return waves
	case len(waves) == 0:
		return [][]image.Point{exploded}
	}
	return append([][]image.Point{slices.Concat(waves[0], exploded)}, waves[1:]...)
}

func writeCells(w *bufio.Writer, cells []image.Point) {
	writeList(w, cells, func(p image.Point) {
		text := appendInt(w.AvailableBuffer(), `{"x":`, p.X)
		text = appendInt(text, `,"y":`, p.Y)
		w.Write(append(text, '}'))
	})
}

func writeList[T any](w *bufio.Writer, items []T, write func(T)) {
	w.WriteByte('[')
	for i, item := range items {
		if i > 0 {
			w.WriteByte(',')
		}
		write(item)
	}
	w.WriteByte(']')
}
