package kernel

import (
	"bytes"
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

func TestPaint(t *testing.T) {
	eachLength(t, func(t *testing.T, f *fence, random *rand.Rand, length int) {
		words := (length + 63) / 64
		cells, starts := fenced(f, make([]uint64, words)), fenced(f, make([]uint64, words))
		labels, want := []int32{random.Int32()}, make([]int32, length)
		for i := range cells {
			cells[i] = []uint64{0, 1<<64 - 1, random.Uint64(), random.Uint64()}[random.IntN(4)]
		}
		for x := range want {
			if (x == 0 || bit(starts, x-1) == 0) && random.IntN(1+length%5) == 0 {
				starts[x/64] |= 1 << (x % 64)
				labels = append(labels, random.Int32())
			}
			want[x] = labels[len(labels)-1] * int32(bit(cells, x))
		}
		got := fenced(f, slices.Repeat([]int32{-1}, length))
		if Paint(got, cells, starts, fenced(f, append(labels, make([]int32, PaintSlack)...))); !slices.Equal(got, want) {
			t.Fatalf("cells %x, starts %x: got %v, want %v", cells, starts, got, want)
		}
	})
}

func TestShortSlicesPanicAndDoNotFault(t *testing.T) {
	eachISA(t, func(t *testing.T) {
		f, set := newFence(t, true), NewByteSet("a")
		starts := slices.Repeat([]uint64{0x5555555555555555}, 9)
		for name, call := range map[string]func(){
			"Match": func() { Match(fenced(f, make([]uint64, 1)), make([]byte, 128), set) },
			"Flag":  func() { Flag(fenced(f, make([]byte, 64)), make([]byte, 128), 0) },
			"Hints": func() { Hints(make([]byte, 64), fenced(f, make([]byte, 64)), &Stencil{9: 1}, '0') },
			"Paint": func() { Paint(make([]int32, 9*64), starts, starts, fenced(f, make([]int32, 100))) },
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
		{"Paint", func() { Paint(image, starts, starts, labels) }},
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
