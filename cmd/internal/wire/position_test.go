package wire_test

import (
	"bufio"
	"encoding/json"
	"image"
	"io"
	"runtime"
	"testing"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
)

func positionAfter(t *testing.T, board *mines.Board, moves ...mines.Move) wire.Position {
	t.Helper()
	game, err := mines.Play(board, moves[:len(moves)-1]...)
	if err != nil {
		t.Fatal(err)
	}
	last, err := game.Apply(moves[len(moves)-1])
	if err != nil {
		t.Fatal(err)
	}
	return wire.NewPosition(game, last)
}

func TestALosingChordHasItsMineInTheFirstWave(t *testing.T) {
	board, err := minefile.ParseBoard([]string{"*.", ".."})
	if err != nil {
		t.Fatal(err)
	}
	got, err := json.Marshal(positionAfter(t, board,
		mines.Move{Action: mines.ActionOpen, At: image.Pt(1, 1)},
		mines.Move{Action: mines.ActionFlag, At: image.Pt(1, 0)},
		mines.Move{Action: mines.ActionChord, At: image.Pt(1, 1)}))
	const want = `{"grid":["?F","11"],"state":"lost","waves":[[{"x":0,"y":1},{"x":0,"y":0}]],"mines":1,"exploded":[{"x":0,"y":0}]}`
	if string(got) != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestACascadeIsWrittenWithoutACopy(t *testing.T) {
	const side, mostPerCell = 300, 8 // a point alone takes 16 bytes
	board, err := mines.Deal(mines.Spec{Size: image.Pt(side, side)}, mines.DealOptions{})
	if err != nil {
		t.Fatal(err)
	}
	position, w := positionAfter(t, board, mines.Move{Action: mines.ActionOpen}), bufio.NewWriterSize(io.Discard, 1<<16)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err = position.Write(w)
	runtime.ReadMemStats(&after)
	if perCell := (after.TotalAlloc - before.TotalAlloc) / (side * side); perCell > mostPerCell || err != nil {
		t.Errorf("it allocated %d bytes a cell (%v)", perCell, err)
	}
}
