package texture

import (
	"bytes"
	"testing"
)

func FuzzVerify(f *testing.F) {
	f.Add([]byte("/* XPM */ char *x[] = {\"2 1 1 1\", \". c red\", // a \"note\"\n\"..\"};"))
	f.Add([]byte("/* XPM */ \"2147483647 2147483647 2147483647 2147483647\" \"a\""))
	f.Fuzz(func(t *testing.T, data []byte) {
		if verify(data) == nil && !bytes.HasPrefix(data, []byte("\x89PNG")) && bytes.Count(data, []byte(`"`)) < 6 {
			t.Error("accepted an XPM that lacks its sizes, a colour or a row")
		}
	})
}
