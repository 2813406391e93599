package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// A Format is a kind of replay file. Its value is the usual file extension.
type Format string

// The formats.
const (
	AVF   Format = "avf"
	RMV   Format = "rmv"
	MVF   Format = "mvf"
	EVF   Format = "evf"
	RAWVF Format = "rawvf"
)

// String returns the name in capitals, as players write it.
func (f Format) String() string { return strings.ToUpper(string(f)) }

// HeadLength is how much of a file [Detect] needs.
const HeadLength = 1 << 18

const (
	maxFile = 64 << 20
	maxSide = 256 // no program that writes replays has a longer one
)

// A reader knows one format.
type reader struct {
	format    Format
	recognize func(head []byte) bool
	read      func(data []byte) (*recording, error)
}

// readers has the formats with a signature first.
var readers = []reader{
	{RMV, isRMV, readRMV},
	{RAWVF, isRAWVF, readRAWVF},
	{MVF, isMVF, readMVF},
	{AVF, isAVF, readAVF},
	{EVF, isEVF, readEVF},
}

// ErrUnknownFormat means that a file is in none of the formats.
var ErrUnknownFormat = errors.New("at byte 0, this is not the start of an AVF, RMV, MVF, EVF or RAWVF replay")

// An Error is a fault in a replay file.
type Error struct {
	Format Format
	Offset int // in bytes, from 0
	Line   int // from 1; 0 in a binary format
	Err    error
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("%v replay, line %d (byte %d): %v", e.Format, e.Line, e.Offset, e.Err)
	}
	return fmt.Sprintf("%v replay, byte %d: %v", e.Format, e.Offset, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// A place is where something stands in a file.
type place struct{ offset, line int }

// errorf returns an [*Error], whose format [Read] fills in.
func (p place) errorf(format string, args ...any) error {
	return &Error{Offset: p.offset, Line: p.line, Err: fmt.Errorf(format, args...)}
}

// Detect returns the format of a file that begins with head, or "" if it is no
// replay. The content decides. The file's name, which may be empty, counts only
// if the content is too damaged to tell.
func Detect(name string, head []byte) Format { return readerFor(name, head).format }

func readerFor(name string, head []byte) reader {
	if !hasLengthOfMBF(head) {
		for _, reader := range readers {
			if reader.recognize(head) {
				return reader
			}
		}
	}
	for _, reader := range readers {
		if strings.EqualFold(path.Ext(name), "."+string(reader.format)) {
			return reader
		}
	}
	return reader{}
}

// hasLengthOfMBF tells a board in the MBF format, which has no signature and can
// begin like three of the replay formats, by the mine count in its header.
func hasLengthOfMBF(head []byte) bool {
	const header = 4
	fits := len(head) >= header && len(head) == header+2*int(binary.BigEndian.Uint16(head[2:]))
	return fits && !isRMV(head) && bytes.ContainsFunc(head, isControl)
}

func isControl(r rune) bool { return r < '\t' }

// Read returns the replay in r, of at most 64 MiB, whose format is told as by
// [Detect]. A damaged file gives an [*Error], and so does one whose events do not
// fit its board.
func Read(name string, r io.Reader) (*Replay, error) {
	data, err := textio.ReadAll(r, maxFile)
	if err != nil {
		return nil, err
	}
	reader := readerFor(name, data[:min(len(data), HeadLength)])
	if reader.format == "" {
		return nil, ErrUnknownFormat
	}
	replay, err := reader.replay(data)
	if fault, ok := errors.AsType[*Error](err); ok {
		fault.Format = reader.format
	}
	return replay, err
}

func (r reader) replay(data []byte) (*Replay, error) {
	recording, err := r.read(data)
	if err != nil {
		return nil, err
	}
	recording.Format = r.format
	recording.end.offset = len(data)
	return recording.replay()
}
