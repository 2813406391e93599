package gridfile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math/bits"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/kernel"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// A PBM is "P1" or "P4", a width and a height, and then the pixels, 1 for black:
// as digits after P1, and as rows of bits from each byte's top after P4. Readers
// build the set row by row, so that a declared size alone allocates little.

const whitespace = " \t\r\n\v\f"

func isSpace(b byte) bool { return strings.IndexByte(whitespace, b) >= 0 }

// netpbmKind returns the digit of a Netpbm signature, or 0.
func netpbmKind(head []byte) byte {
	if len(head) > 2 && head[0] == 'P' && '1' <= head[1] && head[1] <= '6' && (isSpace(head[2]) || isComment(head[2:])) {
		return head[1]
	}
	return 0
}

// isComment tells the comment in "P1#by hand" from the map in "P1#..#".
func isComment(text []byte) bool {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	return text[0] == '#' && (len(line) == 1 || bytes.ContainsFunc(line, unicode.IsLower) || isSpace(line[1]))
}

// nextByte returns a comment as the line end that closes it.
func nextByte(r io.ByteReader) (byte, error) {
	b, err := r.ReadByte()
	inComment := b == '#'
	for inComment && err == nil && b != '\n' && b != '\r' {
		b, err = r.ReadByte()
	}
	return b, err
}

// nextWord also consumes the one blank after the word.
func nextWord(r io.ByteReader) (string, error) {
	const longest = 20
	var word []byte
	for len(word) < longest {
		b, err := nextByte(r)
		switch {
		case err != nil:
			return "", err
		case !isSpace(b):
			word = append(word, b)
		case len(word) > 0:
			return string(word), nil
		}
	}
	return string(word), nil
}

func readPBMHeader(r io.ByteReader) (size image.Point, err error) {
	var words [3]string // the signature, the width and the height
	for i := range words {
		words[i], err = nextWord(r)
		if errors.Is(err, io.EOF) {
			return size, errors.New("the PBM image ends within its header")
		}
		if err != nil {
			return size, err
		}
	}
	size.X, _ = strconv.Atoi(words[1]) // 0 if malformed, and huge if too large
	size.Y, _ = strconv.Atoi(words[2])
	if size.X < 1 || size.Y < 1 {
		return size, fmt.Errorf("the PBM image's width and height are %q and %q: each is a whole number from 1", words[1], words[2])
	}
	return size, grid.CheckSize(size.X, size.Y)
}

// readPixels builds a set from rows that read gives at one byte per pixel.
func readPixels(size image.Point, black string, read func() ([]byte, error)) (*grid.Bits, error) {
	var builder grid.Builder
	set := grid.NewCharset(black)
	for y := range size.Y {
		row, err := read()
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, fmt.Errorf("the %dx%d PBM image ends after %s", size.X, size.Y, textio.Count(y, "whole row"))
		}
		if err == nil {
			err = builder.AppendRow(row[:size.X], set)
		}
		if err != nil {
			return nil, err
		}
	}
	return builder.Bits(), nil
}

func readRawPBM(r io.Reader) (*grid.Bits, error) {
	source := bufio.NewReaderSize(r, 64<<10)
	size, err := readPBMHeader(source)
	if err != nil {
		return nil, err
	}
	packed := make([]byte, (size.X+7)/8)
	row := make([]byte, 8*len(packed))
	set, err := readPixels(size, "\x01", func() ([]byte, error) {
		_, err := io.ReadFull(source, packed)
		for i, b := range packed {
			binary.LittleEndian.PutUint64(row[8*i:], kernel.Spread(bits.Reverse8(b)))
		}
		return row, err
	})
	if err != nil {
		return nil, err
	}
	// Another image may follow. Anything else shows that the rows were out of step,
	// as when the header's last LF has become a CR LF.
	rest, _ := source.Peek(signatureLength) // which is short at the end of the file
	rest = bytes.TrimLeft(rest, whitespace)
	if len(rest) > 0 && netpbmKind(rest) == 0 {
		return nil, fmt.Errorf("the PBM image has more pixels than its size, %dx%d", size.X, size.Y)
	}
	return set, nil
}

func readPlainPBM(r io.Reader) (*grid.Bits, error) {
	source := &lineBytes{lines: textio.NewReader(r), next: 1}
	size, err := readPBMHeader(source)
	if err != nil {
		return nil, err
	}
	row := make([]byte, size.X)
	set, err := readPixels(size, "1", func() (_ []byte, err error) {
		for x := 0; x < len(row) && err == nil; x++ {
			row[x], err = source.nextPixel()
		}
		return row, err
	})
	if err != nil {
		return nil, err
	}
	if _, err := source.nextPixel(); err == nil {
		return nil, source.place().Errorf("the PBM image has more pixels than its size, %dx%d", size.X, size.Y)
	}
	return set, nil
}

// lineBytes reads a text byte by byte, and knows the place of the last.
type lineBytes struct {
	lines *textio.Reader
	line  []byte
	next  int // len(line) at the line's end, and more once that has been read
}

func (l *lineBytes) ReadByte() (b byte, err error) {
	if l.next > len(l.line) {
		l.line, err = l.lines.Line()
		if err != nil {
			return 0, err
		}
		l.next = 0
	}
	l.next++
	if l.next > len(l.line) {
		return '\n', nil
	}
	return l.line[l.next-1], nil
}

func (l *lineBytes) place() textpos.Place {
	return textpos.Place{Line: l.lines.Number(), Column: l.next}
}

func (l *lineBytes) nextPixel() (byte, error) {
	for {
		b, err := nextByte(l)
		if err != nil || b == '0' || b == '1' {
			return b, err
		}
		if !isSpace(b) {
			char, _ := utf8.DecodeRune(l.line[l.next-1:])
			return 0, l.place().Errorf("found %s, but a pixel of a PBM image is '0' or '1'", textio.Describe(char))
		}
	}
}
