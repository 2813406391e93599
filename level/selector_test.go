package level_test

import (
	"testing"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

func TestSelectorsSurviveAsText(t *testing.T) {
	for _, text := range []string{
		"layer:Rock and roll", "value:7", "property:enter_from=", "name:to *", "not is:hidden",
		"layer:A and B and not tile:0-3, 9 and class:a:b", "id:a50f", "tileset:t",
	} {
		var s level.Selector
		if err := s.UnmarshalText([]byte(text)); err != nil || s.String() != text || s.Validate() != nil {
			t.Errorf("%s: got %v, %v", text, s, err)
		}
	}
}

func TestBadSelectorsSayWhatIsWanted(t *testing.T) {
	for text, want := range map[string]string{
		"Walls":                "want layer:NAME, class:NAME",
		"layer:":               "want layer:NAME",
		"layer:A and kind:b":   "want layer:NAME",
		"tile:5-2":             "as in tile:0-25,78",
		"is:solid":             "is:hidden",
		"property:=1":          "property:NAME=VALUE",
		"value:99999999999999": "N from 1",
	} {
		_, err := level.ParseSelector(text)
		leveltest.WantError(t, err, text, want)
	}
	for _, s := range []level.Selector{{}, {Layer: "a", Value: 1}, {Value: -1}, {Layer: "a", And: &level.Selector{}}} {
		if (level.Options{Ground: []level.Selector{s}}).Validate() == nil {
			t.Errorf("%#v was accepted", s)
		}
	}
}

func TestFits(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"to *", "To Town"}: true, {"*", "a/b"}: true, {"a*b*c", "abc"}: true, {"[x]", "[X]"}: true,
		{"*", ""}: false, {"ab*bc", "abc"}: false, {"a*b*c", "acb"}: false, {"a", "ab"}: false,
	} {
		if level.Fits(pair[0], pair[1]) != want {
			t.Errorf("%q: want %v", pair, want)
		}
	}
}

func TestSizeFromText(t *testing.T) {
	for text, want := range map[string]string{"12x6": "12x6", "11.2 × 8": "11.2x8", "12": "", "0x6": "", "NaNx6": "", "1e9x1": ""} {
		var size level.Size
		if err := size.UnmarshalText([]byte(text)); size.String() != want || (err == nil) != (want != "") {
			t.Errorf("%s: got %v, %v", text, size, err)
		}
	}
}

func FuzzParseSelector(f *testing.F) {
	f.Add("layer:A and B and not tile:0-3,9 and property:a=b and value:1")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := level.ParseSelector(text); err == nil {
			if again, err := level.ParseSelector(s.String()); err != nil || again.String() != s.String() {
				t.Errorf("%q gives %q, and then %q, %v", text, s, again, err)
			}
		}
	})
}
