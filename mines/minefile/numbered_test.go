package minefile_test

import (
	"image"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/mines/minefile"
)

func TestBlankZerosDoNotShrinkABoard(t *testing.T) {
	for _, hints := range []string{"   1*\n   11\n", "*1 \n11 \n", "   \n111\n1*1\n", "1*1\r\n111\r\n   \r\n", " 1*\n"} {
		if _, err := minefile.ReadBoard(strings.NewReader(hints)); err == nil || !strings.Contains(err.Error(), "Exercism") {
			t.Errorf("%q gives %v", hints, err)
		}
	}
	for padded, want := range map[string]image.Point{"  *10\n  110\n": {3, 2}, "*1 \n11\n": {2, 2}, "Field #1:\n*1\n11\n": {2, 2}} {
		if board, err := minefile.ReadBoard(strings.NewReader(padded)); err != nil || board.Size() != want {
			t.Errorf("%q gives %v, %v", padded, board, err)
		}
	}
}
