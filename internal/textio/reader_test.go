package textio

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

func readLines(r io.Reader) (lines []string, err error) {
	for reader := NewReader(r); ; {
		line, err := reader.Line()
		if errors.Is(err, io.EOF) {
			return lines, nil
		} else if err != nil {
			return lines, err
		}
		lines = append(lines, string(line))
	}
}

func wide(text string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestEveryWayOfSavingGivesTheSameLines(t *testing.T) {
	want := []string{"*.", "", "지도 ."}
	for name, data := range map[string]string{
		"LF":               "*.\n\n지도 .\n",
		"no final newline": "*.\n\n지도 .",
		"CRLF":             "*.\r\n\r\n지도 .\r\n",
		"CR":               "*.\r\r지도 .\r",
		"CR CR LF":         "*.\r\r\n\r\r\n지도 .\r\r\n",
		"mixed":            "*.\n\r지도 .\r\n",
		"BOM":              "\ufeff*.\n\n지도 .\n",
		"UTF-16LE":         wide("\ufeff*.\r\n\r\n지도 .\r\n", false),
		"UTF-16BE":         wide("\ufeff*.\n\n지도 .", true),
	} {
		for _, r := range []io.Reader{strings.NewReader(data), iotest.OneByteReader(strings.NewReader(data)), iotest.DataErrReader(strings.NewReader(data))} {
			if got, err := readLines(r); err != nil || !slices.Equal(got, want) {
				t.Errorf("%s: streamed %q, %v", name, got, err)
			}
		}
		if text, err := ReadText(strings.NewReader(data), 100); err != nil || strings.TrimSuffix(string(text), "\n") != strings.Join(want, "\n") {
			t.Errorf("%s: read %q, %v", name, text, err)
		}
	}
}

func TestLinesLongerThanTheBuffer(t *testing.T) {
	want := []string{"a", strings.Repeat("b", 3*streamBuffer), "c", strings.Repeat("d", firstBuffer)}
	if got, err := readLines(strings.NewReader(strings.Join(want, "\r\n"))); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d lines, %v", len(got), err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{'1'}, min(len(p), 1<<20))), nil
}

func TestLimits(t *testing.T) {
	if _, err := readLines(endless{}); err == nil || !strings.Contains(err.Error(), "line 1: the line is too long") {
		t.Errorf("endless line: %v", err)
	}
	if _, err := ReadAll(endless{}, 1<<20); err == nil || !strings.Contains(err.Error(), "the limit is 1 MiB") {
		t.Errorf("endless file: %v", err)
	}
}

func TestReadAllTakesExactlyItsLimit(t *testing.T) {
	for _, size := range []int{0, 1, firstBuffer, 5*firstBuffer + 1} {
		want := bytes.Repeat([]byte("abc"), size)[:size]
		if got, err := ReadAll(bytes.NewReader(want), size); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%d bytes: got %d, %v", size, len(got), err)
		}
		if _, err := ReadAll(bytes.NewReader(append(want, 'x')), size); err == nil {
			t.Errorf("%d bytes and one more were accepted", size)
		}
	}
}

func TestBinaryFileIsRefusedBeforeItsFirstLine(t *testing.T) {
	const png = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
	if lines, err := readLines(strings.NewReader(png)); len(lines) > 0 || !errors.Is(err, ErrBinary) {
		t.Errorf("streamed %q, %v", lines, err)
	}
	if _, err := ToUTF8([]byte(png)); !errors.Is(err, ErrBinary) {
		t.Errorf("decoded: %v", err)
	}
}

func TestOtherWideEncodingsAreToldToSaveAsUTF8(t *testing.T) {
	for _, data := range []string{wide("*.\n", false), wide("*.\n", true), "\xff\xfe\x00\x00*\x00\x00\x00", "\x00\x00\xfe\xff\x00\x00\x00*"} {
		if _, err := readLines(strings.NewReader(data)); err == nil || !strings.Contains(err.Error(), "as UTF-8") {
			t.Errorf("%q: got %v", data, err)
		}
	}
}

func TestLineDoesNotWaitForMoreInput(t *testing.T) {
	for _, sent := range []string{"1\n", "hello\r", "hello\r\n"} {
		reader := NewReader(io.MultiReader(strings.NewReader(sent), readerFunc(func([]byte) (int, error) {
			t.Errorf("read past %q", sent)
			return 0, io.EOF
		})))
		if line, err := reader.Line(); err != nil || string(line) != strings.TrimSpace(sent) {
			t.Errorf("got %q, %v", line, err)
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

// FuzzDecode holds the streaming and the whole-file paths to each other, and
// checks that an edit can keep every byte.
func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb\rc\n\r\r\r\n\r\r", "\ufeffa", wide("\ufeffa\r\n", false), "caf\xe9", "\xff\xfea"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := ToUTF8(data)
		if err != nil {
			return
		}
		var want []string
		var joined []byte
		for line, end := range Lines(text) {
			want, joined = append(want, string(line)), slices.Concat(joined, line, end)
		}
		again, err := EncodeLike(data, joined)
		damaged := bytes.ContainsRune(text, '\ufffd') && data[0] >= 0xfe // UTF-16 that is cut short
		if err != nil || (!bytes.Equal(again, data) && !damaged) {
			t.Fatalf("encoded again as %q, %v", again, err)
		}
		if got, err := readLines(iotest.OneByteReader(bytes.NewReader(data))); err != nil || !slices.Equal(got, want) {
			t.Fatalf("streamed %q, %v; want %q", got, err, want)
		}
	})
}

// BenchmarkReader shows what the decoder costs: text with a mark goes through it.
func BenchmarkReader(b *testing.B) {
	rows := strings.Repeat(strings.Repeat(".", 4095)+"\n", 4096)
	for name, text := range map[string]string{"bare": rows, "marked": "\ufeff" + rows} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				lines := NewReader(strings.NewReader(text))
				for _, err := lines.Line(); err == nil; {
					_, err = lines.Line()
				}
			}
		})
	}
}
