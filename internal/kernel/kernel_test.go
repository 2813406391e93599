package kernel

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// Each kernel is compared with a cell-by-cell oracle, under every instruction
// set that the machine has. All slices lie against a page that faults.

func eachISA[T interface{ Run(string, func(T)) bool }](t T, run func(T)) {
	defer func(detected isa) { best = detected }(best)
	for best = detect(); best >= pureGo; best-- {
		t.Run(Name(), run)
	}
}

// eachLength runs check on rows of many lengths, fenced at one end and then at
// the other.
func eachLength(t *testing.T, check func(t *testing.T, f *fence, random *rand.Rand, length int)) {
	eachISA(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		for _, atEnd := range []bool{true, false} {
			f := newFence(t, atEnd)
			for length := range 330 {
				f.reset()
				check(t, f, random, length)
			}
		}
	})
}

func randomText(random *rand.Rand, length int, alphabet string) []byte {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return text
}

func everyByteValue() string {
	all := make([]byte, 256)
	for i := range all {
		all[i] = byte(i)
	}
	return string(all)
}

func bit(words []uint64, x int) int { return int(words[x/64] >> (x % 64) & 1) }

func TestMatch(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		for _, members := range []int{0, 1, 2, 3, 4, 100} {
			f.reset()
			chars := string(randomText(random, members, everyByteValue()))
			text := fenced(f, randomText(random, length, strings.Repeat(chars, 50/max(members, 1))+everyByteValue()))
			got, want := fenced(f, slices.Repeat([]uint64{0xdead}, (length+63)/64)), make([]uint64, (length+63)/64)
			for x, b := range text {
				if strings.IndexByte(chars, b) >= 0 {
					want[x/64] |= 1 << (x % 64)
				}
			}
			if Match(got, text, NewByteSet(chars)); !slices.Equal(got, want) {
				t.Fatalf("%q in %q: got %x, want %x", chars, text, got, want)
			}
		}
	})
}

func TestSpan(t *testing.T) {
	const chars = "*.\x00\xaa"
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		text, set := fenced(f, randomText(random, length, chars)), NewByteSet(chars)
		for want := length; want >= 0; want-- {
			if want < length {
				text[want] = "\n\x80\xae+"[want%4]
			}
			if got := Span(text, set); got != want {
				t.Fatalf("%q: got %d, want %d", text, got, want)
			}
		}
	})
}

func slowTextHints(text []byte, width, stride, reach int) []byte {
	want := slices.Clone(text[reach*stride : len(text)-reach*stride])
	for i, cell := range want {
		if cell != '.' {
			continue
		}
		want[i] = '0'
		x, y := i%stride, i/stride+reach
		for dy := -reach; dy <= reach; dy++ {
			for dx := max(-reach, -x); dx <= min(reach, width-1-x); dx++ {
				isNeighbor := reach == 1 || dx*dx+dy*dy == 5
				if isNeighbor && text[(y+dy)*stride+x+dx] == '*' {
					want[i]++
				}
			}
		}
	}
	return want
}

func TestTextHints(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		reach := 1 + random.IntN(2)
		width, height, end := 1+length%70, 2*reach+random.IntN(9), []string{"\n", "\r\n"}[length%2]
		stride := width + len(end)
		var text []byte
		for range height {
			text = append(append(text, randomText(random, width, "*..")...), end...)
		}
		want := slowTextHints(text, width, stride, reach)
		text = fenced(f, text)
		got := fenced(f, make([]byte, len(want)))
		check := func(wantLines int) {
			lines := TextHints(got, text, stride, Reach(reach))
			if lines != wantLines || !bytes.Equal(got[:lines*stride], want[:lines*stride]) {
				t.Fatalf("%q: got %d lines of %q, want %d of %q", text, lines, got, wantLines, want)
			}
		}
		check(height - 2*reach)
		for at := len(text) - 1; at >= 2*reach*stride; at -= 1 + random.IntN(20) {
			isCell := at%stride < width
			text[at] ^= []byte{4, 1 << random.IntN(8), byte(1 + random.IntN(255))}[random.IntN(3)]
			if isCell && (text[at] == '*' || text[at] == '.') {
				text[at] = '\n'
			}
			check(at/stride - 2*reach)
		}
	})
}

func TestFlag(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		text, got := fenced(f, randomText(random, length, "**.+\xaa\x00")), fenced(f, bytes.Repeat([]byte{7}, length))
		Flag(got, text, '*')
		for x := range text {
			if got[x] > 1 || (got[x] == 1) != (text[x] == '*') {
				t.Fatalf("%q: flag %d is %d", text, x, got[x])
			}
		}
	})
}

func TestHints(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		const margin = 70
		alphabet := []string{"\x00\x00\x00\x01", "\x00\x01", "\x00\x01\x01\x01\x01\x01"}[length%3]
		zero := "0 "[length%2]
		got := fenced(f, make([]byte, length/Block*Block))
		flags := fenced(f, randomText(random, len(got)+margin, alphabet))
		at := Stencil{8: margin}
		for i := range 8 {
			at[i] = random.IntN(margin)
		}
		Hints(got, flags, &at, zero)
		for x := range got {
			want := byte('0')
			for _, start := range at[1:] {
				want += flags[start+x]
			}
			if flags[at[0]+x] == 1 {
				want = '*'
			} else if want == '0' {
				want = zero
			}
			if got[x] != want {
				t.Fatalf("hint %d is %q, want %q", x, got[x], want)
			}
		}
	})
}

func TestBoxAndKnightHintsEqualHints(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		got := fenced(f, make([]byte, length/Block*Block))
		stride, zero := Block+len(got)+Block, "0 "[length%2]
		flags := randomText(random, 5*stride, "\x00\x00\x00\x01\x01\x01\x01"[length%3:3+length%5])
		var rows [5][]byte
		for y := range rows {
			rows[y] = fenced(f, flags[y*stride:][:stride])
		}
		check := func(offsets ...int) { // the ninth view is the cell itself, which changes nothing
			want, at := make([]byte, len(got)), Stencil{}
			for i, offset := range append(append([]int{0}, offsets...), 0) {
				at[i] = 2*stride + Block + offset
			}
			if hintsGo(want, flags, &at, zero); !bytes.Equal(got, want) {
				t.Fatalf("offsets %d: got %q, want %q", offsets, got, want)
			}
		}
		BoxHints(got, rows[1], rows[2], rows[3], zero)
		check(-stride-1, -stride, -stride+1, -1, 1, stride-1, stride, stride+1)
		KnightHints(got, &rows, zero)
		check(-2*stride-1, -2*stride+1, -stride-2, -stride+2, stride-2, stride+2, 2*stride-1, 2*stride+1)
	})
}

func TestPaint(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		width, rows, bandHeight := 1+length/2, 1+random.IntN(5), 1+length%2
		stride, bands := (width+63)/64, (rows+bandHeight-1)/bandHeight
		cells, starts := fenced(f, randomWords(random, rows*stride)), fenced(f, make([]uint64, bands*stride))
		labels, want := []int32{random.Int32()}, make([]int32, rows*width)
		for band := range bands {
			row := starts[band*stride:]
			for x := range width {
				if (x == 0 || bit(row, x-1) == 0) && random.IntN(1+length%5) == 0 {
					row[x/64] |= 1 << (x % 64)
					labels = append(labels, random.Int32())
				}
				for y := band * bandHeight; y < min((band+1)*bandHeight, rows); y++ {
					want[y*width+x] = labels[len(labels)-1] * int32(bit(cells[y*stride:], x))
				}
			}
		}
		got := fenced(f, slices.Repeat([]int32{-1}, len(want)))
		canvas := Canvas{Pixels: got, Cells: cells, Starts: starts, Width: width, Stride: stride, BandHeight: bandHeight}
		Paint(canvas, fenced(f, append(labels, make([]int32, Slack)...)))
		if !slices.Equal(got, want) {
			t.Fatalf("cells %x, starts %x: got %v, want %v", cells, starts, got, want)
		}
	})
}

// randomWords mixes empty, full, alternating and random words.
func randomWords(random *rand.Rand, count int) []uint64 {
	words := make([]uint64, count)
	for i := range words {
		a, b := random.Uint64(), random.Uint64()
		words[i] = []uint64{0, 1<<64 - 1, 1<<64 - 1, 0x5555555555555555, 0xaaaaaaaaaaaaaaaa, a, a & b, a | b}[random.IntN(8)]
	}
	return words
}

func TestEdges(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		row := fenced(f, randomWords(random, length%9))
		padded := append(slices.Clone(row), 0)
		var want []int32
		for x := range 64*len(row) + 1 {
			if bit(padded, x) != len(want)%2 {
				want = append(want, int32(x))
			}
		}
		list := fenced(f, make([]int32, len(want)+Slack))
		if got := list[:Edges(list, row)]; !slices.Equal(got, want) {
			t.Fatalf("the edges of %x are %v, want %v", row, got, want)
		}
	})
}

func randomBands(f *fence, random *rand.Rand, words, stride int) *Bands {
	randomRow := func() []uint64 { return fenced(f, randomWords(random, words)) }
	bands := &Bands{Marks: randomRow(), Early: randomRow(), Late: randomRow(), StartsAbove: randomRow(), Stride: stride}
	for i, marks := range bands.Marks {
		bands.StartsAbove[i] &^= bands.StartsAbove[i] << 1
		if random.IntN(5) == 0 { // the most starts that a word can have
			bands.StartsAbove[i] = 0x5555555555555555 << random.IntN(2)
		}
		bands.Early[i] &= marks
		bands.Late[i] &= marks &^ bands.Early[i]
	}
	return bands
}

func TestPickAndInherit(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		stride := 1 + length%3
		words := stride * (length % 4)
		bands := randomBands(f, random, words, stride)
		labels, entryAt := []int32{-1}, map[int]int{}
		var picked []int32
		for x := range 64 * words {
			if bit(bands.StartsAbove, x) == 1 {
				labels = append(labels, random.Int32())
			}
			if bit(bands.Marks, x) == 1 {
				entryAt[x] = len(picked)
				picked = append(picked, labels[len(labels)-1])
			}
		}
		inherited, last := slices.Clone(picked), int32(7)
		for first := 0; first < 64*words; first += 64 * stride {
			for _, chosen := range [][]uint64{bands.Early, bands.Late} {
				for x := first; x < first+64*stride; x++ {
					if bit(chosen, x) == 1 {
						last++
						inherited[entryAt[x]] = last
					}
				}
			}
		}
		labels = fenced(f, append(labels, make([]int32, Slack)...))
		list := fenced(f, make([]int32, len(picked)+Slack))
		if got := list[:Pick(list, bands.Marks, bands.StartsAbove, labels)]; !slices.Equal(got, picked) {
			t.Fatalf("%x: picked %v, want %v", bands, got, picked)
		}
		clear(list)
		if got := Inherit(list, labels, bands, 7); got != last || !slices.Equal(list[:len(inherited)], inherited) {
			t.Fatalf("%x: got %v up to %d, want %v", bands, list, got, inherited)
		}
	})
}

func TestMeasure(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		const y = 1<<29 + 5
		want := slices.Repeat([]Sums{{Left: math.MaxInt32, FirstX: 7, FirstY: 8}}, 3)
		got := fenced(f, want)
		var edges, labels []int32
		x := int32(1 << (length % 30))
		for range length % 23 {
			label, end := 1+random.Int32N(3), x+1+random.Int32N(9)
			labels = append(labels, label)
			edges = append(edges, x, end)
			for region := &want[label-1]; x < end; x++ {
				*region = Sums{region.DoubleX + 2*int64(x), region.Y + y, region.Area + 1, y, min(region.Left, x), x + 1, 7, 8}
			}
			x++
		}
		Measure(got, fenced(f, edges), fenced(f, labels), y)
		if !slices.Equal(got, want) {
			t.Fatalf("edges %v, labels %v: got %v, want %v", edges, labels, got, want)
		}
	})
}

func TestCountAndExpose(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		words, stride, corners := length/6, 1+length%5, length%2 == 0
		cells, cover, got := fenced(f, randomWords(random, words)), fenced(f, randomWords(random, words)), fenced(f, randomWords(random, words))
		offsets := []int{-1, 1, -64 * stride, 64 * stride}
		if corners {
			offsets = append(offsets, -64*stride-1, -64*stride+1, 64*stride-1, 64*stride+1)
		}
		want, count := make([]uint64, words), 0
		for x := range 64 * words {
			if slices.ContainsFunc(offsets, func(d int) bool { return x+d < 0 || x+d >= 64*words || bit(cover, x+d) == 0 }) {
				want[x/64] |= uint64(bit(cells, x)) << (x % 64)
				count += bit(cells, x)
			}
		}
		if Expose(got, cells, cover, stride, corners); !slices.Equal(got, want) || Count(got) != count {
			t.Fatalf("stride %d, corners %t: got %x (%d), want %x (%d)", stride, corners, got, Count(got), want, count)
		}
	})
}

func TestShortSlicesPanicAndDoNotFault(t *testing.T) {
	eachISA(t, func(t *testing.T) {
		f, set := newFence(t, true), NewByteSet("a")
		starts := slices.Repeat([]uint64{0x5555555555555555}, 9)
		for name, call := range map[string]func(){
			"Match":   func() { Match(fenced(f, make([]uint64, 1)), make([]byte, 128), set) },
			"Flag":    func() { Flag(fenced(f, make([]byte, 64)), make([]byte, 128), 0) },
			"Hints":   func() { Hints(make([]byte, 64), fenced(f, make([]byte, 64)), &Stencil{9: 1}, '0') },
			"Measure": func() { Measure(fenced(f, make([]Sums, 2)), make([]int32, 8), []int32{1, 2, 3, 1}, 0) },
			"Edges":   func() { Edges(fenced(f, make([]int32, 200)), starts) },
			"Pick":    func() { Pick(make([]int32, 999), starts, starts, fenced(f, make([]int32, 200))) },
			"Inherit": func() {
				Inherit(fenced(f, make([]int32, 200)), make([]int32, 999), &Bands{starts, starts, starts, starts, 3}, 0)
			},
			"Paint": func() { Paint(Canvas{make([]int32, 9*64), starts, starts, 64, 1, 1}, fenced(f, make([]int32, 100))) },
		} {
			func() {
				defer func() {
					if recover() == nil {
						t.Errorf("%s accepted a short slice", name)
					}
				}()
				call()
			}()
		}
	})
}

func BenchmarkKernels(b *testing.B) {
	const width = 4096
	text := randomText(rand.New(rand.NewPCG(1, 2)), width, "*.")
	mine, cell := NewByteSet("*"), NewByteSet("*.")
	words, out, flags := make([]uint64, width/64), make([]byte, width), make([]byte, 5*width)
	starts, image, labels := slices.Repeat([]uint64{0x1111111111111111}, width/64), make([]int32, width), make([]int32, width)
	const row = width + 2*Block
	at := Stencil{row + 64, 63, 64, 65, row + 63, row + 65, 2*row + 63, 2*row + 64, 2*row + 65, 3 * row}
	for _, kernel := range []struct {
		name string
		run  func()
	}{
		{"Match", func() { Match(words, text, mine) }},
		{"Span", func() { Span(text, cell) }},
		{"Flag", func() { Flag(out, text, '*') }},
		{"Hints", func() { Hints(out, flags, &at, '0') }},
		{"BoxHints", func() { BoxHints(out, flags, flags[row:], flags[2*row:], '0') }},
		{"Paint", func() { Paint(Canvas{image, starts, starts, width, width / 64, 1}, labels) }},
	} {
		b.Run(kernel.name, func(b *testing.B) {
			eachISA(b, func(b *testing.B) {
				b.SetBytes(width)
				for b.Loop() {
					kernel.run()
				}
			})
		})
	}
}
