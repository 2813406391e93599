package check

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

func TestWhatAGameCannotLoad(t *testing.T) {
	xpm := func(color string) string { return `/* XPM */ "1 1 1 1", "` + color + `", "a"` }
	for _, c := range []struct{ data, ending, want string }{
		{xpm("a c red"), ".xpm", "<nil>"},
		{xpm("a s wall m white c #777777"), "", "<nil>"},
		{xpm("a g #777777"), ".xpm", `no "c" key`},
		{xpm("c m white c"), ".xpm", `no "c" key`},
		{xpm("a c red"), ".png", "an XPM image with the name of a PNG"},
		{"\x89PNG", ".xpm", "a PNG image with the name of an XPM"},
	} {
		if got := fmt.Sprint(verifyImage([]byte(c.data), c.ending)); !strings.Contains(got, c.want) {
			t.Errorf("%q as %q: got %s, want %s", c.data, c.ending, got, c.want)
		}
	}
}

func FuzzTexture(f *testing.F) {
	f.Add([]byte("/* XPM */ char *x[] = {\"2 1 1 1\", \". c red\", // a \"note\"\n\"..\"};"))
	f.Add([]byte("/* XPM */ \"2147483647 2147483647 2147483647 2147483647\" \"a\""))
	f.Fuzz(func(t *testing.T, data []byte) {
		if verifyImage(data, "") == nil && !bytes.HasPrefix(data, []byte("\x89PNG")) && bytes.Count(data, []byte(`"`)) < 6 {
			t.Error("accepted an XPM that lacks its sizes, a colour or a row")
		}
	})
}
