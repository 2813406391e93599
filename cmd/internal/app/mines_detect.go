package app

import (
	"bytes"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/replay"
)

// game returns the replay or saved game in the input. If it holds neither, the
// file is nil, and rest reads the input from its start.
func (in MinesInput) game() (file *MinesFile, rest io.Reader, err error) {
	head, whole, err := textio.Peek(in.Reader, replay.HeadLength)
	if err != nil {
		return nil, nil, err
	}
	switch {
	case isSave(head):
		file, err = readSave(whole)
	case replay.Detect(in.Name, head) != "":
		file = &MinesFile{}
		file.Replay, err = replay.Read(in.Name, whole)
	case isUnknownBinary(in.Name, head):
		err = fmt.Errorf("%w, and the file is no whole MBF board. It is binary: if it is meant as text, save it as UTF-8", ErrNotAGame)
	}
	if err != nil {
		return nil, nil, err
	}
	if file != nil && file.Replay != nil {
		file.Board = boardWithStart(file.Replay)
	}
	return file, whole, nil
}

// isSave tells a save from the JSON of a board or a position, which has no version.
func isSave(head textio.Head) bool {
	const longestHeader = 1 << 10
	text := bytes.TrimSpace(head[:min(len(head), longestHeader)].Text())
	if !bytes.HasPrefix(text, []byte("{")) {
		return false
	}
	text = head.Text()
	isGame := bytes.Contains(text, []byte(`"mines"`)) || bytes.Contains(text, []byte(`"board"`))
	return isGame && bytes.Contains(text, []byte(`"version"`))
}

// isUnknownBinary tells a file that may be meant as a replay, so that it does not
// get the message for a damaged board. One stray byte does not make a text binary.
func isUnknownBinary(name string, head textio.Head) bool {
	const sample = 256
	controls := 0
	for _, b := range head[:min(len(head), sample)] {
		if b < ' ' && !bytes.ContainsRune([]byte("\t\n\r\f\x1a\x1b"), rune(b)) {
			controls++
		}
	}
	isUTF16 := bytes.HasPrefix(head, []byte("\xff\xfe")) || bytes.HasPrefix(head, []byte("\xfe\xff"))
	if controls < 2 || isUTF16 || strings.EqualFold(path.Ext(name), ".mbf") {
		return false
	}
	_, err := minefile.ReadBoard(bytes.NewReader(head))
	return err != nil
}

func readSave(r io.Reader) (*MinesFile, error) {
	text, err := textio.ReadText(r, MaxMinesSave)
	if err != nil {
		return nil, err
	}
	game, err := ParseMinesSave(text)
	if err != nil {
		return nil, fmt.Errorf("saved game: %w", err)
	}
	file := &MinesFile{Game: game}
	if game.Board() != nil {
		file.Replay, err = game.Replay()
	}
	return file, err
}
