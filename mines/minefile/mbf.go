package minefile

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// An MBF file is a width byte, a height byte, a big-endian 16-bit mine count,
// and then an x byte and a y byte for each mine.
const (
	mbfHeader  = 4
	maxMBFSide = 255
	maxMBF     = mbfHeader + 2*maxMBFSide*maxMBFSide
)

func mbfSpec(header []byte) mines.Spec {
	return mines.Spec{Size: image.Pt(int(header[0]), int(header[1])), Mines: int(binary.BigEndian.Uint16(header[2:]))}
}

func mayBeMBF(head []byte) bool { return len(head) >= mbfHeader && mbfSpec(head).Validate() == nil }

func parseMBF(data []byte) (*mines.Board, error) {
	if len(data) < mbfHeader {
		return nil, fmt.Errorf("it is shorter than the %d-byte header", mbfHeader)
	}
	spec := mbfSpec(data)
	if err := spec.Validate(); err != nil {
		return nil, err
	}
	switch want := mbfHeader + 2*spec.Mines; {
	case len(data) < want:
		return nil, fmt.Errorf("with a mine count of %d it needs %d bytes, but has %d", spec.Mines, want, len(data))
	case len(data) > want:
		return nil, fmt.Errorf("with a mine count of %d it should end after %d bytes, but goes on", spec.Mines, want)
	}
	layout, err := grid.NewBits(spec.Size.X, spec.Size.Y)
	if err != nil {
		return nil, err
	}
	for at := mbfHeader; at < len(data); at += 2 {
		p := image.Pt(int(data[at]), int(data[at+1]))
		if !p.In(layout.Bounds()) {
			return nil, fmt.Errorf("at byte %d, mine %d,%d is off the %dx%d board", at, p.X, p.Y, spec.Size.X, spec.Size.Y)
		}
		if layout.At(p) {
			return nil, fmt.Errorf("at byte %d, mine %d,%d is listed a second time", at, p.X, p.Y)
		}
		layout.Set(p, true)
	}
	return &mines.Board{Mines: layout}, nil
}

// CheckMBFSize returns an error for a board larger than MBF's 255x255.
func CheckMBFSize(size image.Point) error {
	if max(size.X, size.Y) > maxMBFSide {
		return fmt.Errorf("size is %dx%d: MBF holds at most %dx%d", size.X, size.Y, maxMBFSide, maxMBFSide)
	}
	return nil
}

// WriteMBF writes a board in the binary Minesweeper Board Format. A file holds
// one board.
func WriteMBF(w io.Writer, board *mines.Board) error {
	if err := board.Validate(); err != nil {
		return err
	}
	size := board.Size()
	if err := CheckMBFSize(size); err != nil {
		return err
	}
	data := binary.BigEndian.AppendUint16([]byte{byte(size.X), byte(size.Y)}, uint16(board.Mines.Count()))
	for p := range board.Mines.All() {
		data = append(data, byte(p.X), byte(p.Y))
	}
	_, err := w.Write(data)
	return err
}
