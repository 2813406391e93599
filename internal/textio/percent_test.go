package textio

import "testing"

func TestOnlySureThingsLookSure(t *testing.T) {
	for _, test := range []struct {
		chance float64
		whole  int
		text   string
	}{
		{0, 0, "0%"},
		{1e-300, 1, "under 0.1%"},
		{0.004, 1, "0.4%"},
		{1.0 / 3, 33, "33.3%"},
		{0.5, 50, "50%"},
		{1 - 0x1p-53, 99, "over 99.9%"},
		{1, 100, "100%"},
	} {
		if whole, text := WholePercent(test.chance), Percent(test.chance); whole != test.whole || text != test.text {
			t.Errorf("%g gives %d and %q, want %d and %q", test.chance, whole, text, test.whole, test.text)
		}
	}
}
