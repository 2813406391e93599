// Package gridfile reads a set of cells from a text grid, a PNG or a PBM.
package gridfile

import (
	"bytes"
	"errors"
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
)

// ErrNoCharacters reports a text grid read without [Options.Of].
var ErrNoCharacters = help.Errorf("a text grid needs the characters to look for: give them as in %v", help.Set("of", "'#'"))

// Options says which cells of a file are in the set.
type Options struct {
	// Of lists the characters of a text grid that are in the set. In an image, the
	// set is the dark pixels, and Of is not used.
	Of string
	// Invert takes the other characters, or the light pixels. Control characters
	// and the cells past the end of a short row stay out of the set.
	Invert bool
	// Layout settles the form of a text grid that has two readings.
	Layout gridtext.Layout

	// isMap keeps blanks out of an inverted set, and takes an image's light pixels.
	isMap bool
}

// signatureLength has room for any format's signature, in any encoding.
const signatureLength = 16

// Read returns the chosen cells of a file, whose format it tells from the content.
func Read(r io.Reader, opts Options) (*grid.Bits, error) {
	return read(r, opts, func(*gridtext.Reader, gridtext.Row) {})
}

func read(r io.Reader, opts Options, inspect func(*gridtext.Reader, gridtext.Row)) (*grid.Bits, error) {
	head, r, err := textio.Peek(r, signatureLength)
	if err != nil {
		return nil, err
	}
	var dark *grid.Bits
	switch {
	case bytes.HasPrefix(head, []byte(pngSignature)):
		dark, err = readPNG(r)
	case netpbmKind(head) == '4':
		dark, err = readRawPBM(r)
	case netpbmKind(head.Text()) == '1':
		dark, err = readPlainPBM(r)
	case netpbmKind(head) != 0:
		err = errors.New("this is a PGM or PPM image: convert it to PBM or PNG")
	default:
		return readText(r, opts, inspect)
	}
	if err == nil && (opts.Invert || opts.isMap) {
		dark.Invert()
	}
	return dark, err
}
