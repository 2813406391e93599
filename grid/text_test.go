package grid

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestBuilderAndSetRowEqualOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	const alphabet = "01 NS\x00\xb0\xff"
	for _, chars := range []string{"", "1", "\x00\xff", "0NS\xb0"} {
		for _, longest := range []int{0, 1, 63, 64, 65, 129, 700} {
			var builder Builder
			rows := make([][]byte, 60)
			for y := range rows {
				for range random.IntN(longest + 1) {
					rows[y] = append(rows[y], alphabet[random.IntN(len(alphabet))])
				}
				if err := builder.AppendRow(rows[y], NewCharset(chars)); err != nil {
					t.Fatal(err)
				}
			}
			want := cellsWhere(builder.Size(), func(p image.Point) bool {
				return p.X < len(rows[p.Y]) && strings.IndexByte(chars, rows[p.Y][p.X]) >= 0
			})
			overwritten := want.Blank().Not()
			for y, row := range rows {
				overwritten.SetRow(y, row, NewCharset(chars))
			}
			if built := builder.Bits(); !built.Equal(want) || !overwritten.Equal(want) {
				t.Fatalf("%q in %q: built\n%sset\n%swant\n%s", chars, rows, built, overwritten, want)
			}
		}
	}
}

func TestBuilderRefusesOneLongRowAboveManyShortOnes(t *testing.T) {
	var builder Builder
	err := builder.AppendRow(make([]byte, 1<<20), Charset{})
	for err == nil {
		err = builder.AppendRow(nil, Charset{})
	}
	if got, want := builder.Size(), image.Pt(1<<20, 1<<10); got != want {
		t.Errorf("stopped at %v, want %v", got, want)
	}
}

func TestIndexStray(t *testing.T) {
	set := NewCharset("*.")
	for _, length := range []int{0, 1, 63, 64, 65, 4096, 4097, 9000} {
		text := bytes.Repeat([]byte("."), length)
		if got := set.IndexStray(text); got != -1 {
			t.Errorf("found a stray at %d in %d clean bytes", got, length)
		}
		for x := length - 1; x >= 0; x -= 1 + x/7 {
			text[x] = 'x'
			if got := set.IndexStray(text); got != x {
				t.Errorf("found a stray at %d of %d, want %d", got, length, x)
			}
		}
	}
}

func TestSetRowsEqualsSetRow(t *testing.T) {
	random, dark := rand.New(rand.NewPCG(1, 2)), NewCharset("\x00")
	for _, width := range []int{1, 63, 64, 65, 128, 200} {
		for _, stride := range []int{width, width + 3} {
			const height = 5
			pixels := make([]byte, (height-1)*stride+width)
			for i := range pixels {
				pixels[i] = byte(random.IntN(2))
			}
			got, want := newBits(width, height), newBits(width, height)
			got.SetRows(pixels, stride, dark)
			for y := range height {
				want.SetRow(y, pixels[y*stride:], dark)
			}
			if !slices.Equal(got.words, want.words) {
				t.Errorf("width %d, stride %d: got %x, want %x", width, stride, got.words, want.words)
			}
		}
	}
}
