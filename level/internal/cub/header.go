package cub

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

var identifiers = []string{"NO", "SO", "WE", "EA", "F", "C"}

// settings says what each identifier sets, and gives an example of its value.
var settings = map[string]struct{ what, example string }{
	"NO": {"the north texture", "./north.xpm"},
	"SO": {"the south texture", "./south.xpm"},
	"WE": {"the west texture", "./west.xpm"},
	"EA": {"the east texture", "./east.xpm"},
	"F":  {"the floor colour", "220,100,0"},
	"C":  {"the ceiling colour", "120,180,255"},
}

func isIdentifier(word []byte) bool {
	return len(word) <= 2 && slices.Contains(identifiers, string(word))
}
func isTexture(id string) bool { return len(id) == 2 }
func example(id string) string { return id + " " + settings[id].example }

// A header gathers the settings.
type header struct {
	faults   *level.Faults
	lineOf   map[string]int
	typos    map[string]line // the first line that may be meant for each identifier
	textures []level.Texture
}

func newHeader(faults *level.Faults) *header {
	return &header{faults: faults, lineOf: map[string]int{}, typos: map[string]line{}}
}

func (h *header) report(rule string, l line, at span, message, advice string) {
	h.faults.AddLazily(rule, func() level.Fault { return l.fault(at, message, advice) })
}

func (h *header) add(l line) {
	id := l.words[0]
	if _, known := settings[id.text]; !known {
		if meant := guessIdentifier(l); meant != "" && h.typos[meant].number == 0 {
			h.typos[meant] = l
		} else {
			h.reportUnknown(l)
		}
		return
	}
	if first := h.lineOf[id.text]; first > 0 {
		h.report("duplicate-identifier", l, id,
			fmt.Sprintf("%s is set again: line %d already sets %s", id.text, first, settings[id.text].what), "delete one of the two lines")
		return
	}
	h.lineOf[id.text] = l.number
	rule := "bad-color"
	if isTexture(id.text) {
		rule = "texture-path"
	}
	switch {
	case l.cut:
		h.report(rule, l, id, fmt.Sprintf("this line is too long: the limit is %d characters", maxSetting), "write it as "+example(id.text))
	case isTexture(id.text):
		h.addTexture(l)
	default:
		h.checkColor(l)
	}
}

func (h *header) addTexture(l line) {
	id := l.words[0]
	switch {
	case len(l.words) == 1:
		h.report("texture-path", l, id, id.text+" has no path", "write it as "+example(id.text))
	case len(l.words) > 2:
		extra := l.after(l.words[1])
		h.report("texture-path", l, extra, fmt.Sprintf("%s takes one path, but %v follows it", id.text, extra),
			"delete the extra words; a path cannot hold blanks")
	default:
		path := l.words[1]
		h.textures = append(h.textures, level.Texture{Path: path.text, Place: l.place(path), Line: string(l.chars)})
	}
}

// guessIdentifier returns the identifier that a line's first word may be a
// slip for, or "". The value tells a colour from a texture.
func guessIdentifier(l line) string {
	word := strings.ToUpper(strings.TrimSpace(textio.Fold([]byte(l.words[0].text))))
	isColor := slices.Contains(l.chars, ',')
	for _, id := range identifiers {
		sameInitial := len(word) <= 2 && strings.HasPrefix(word, id[:1])
		if isTexture(id) != isColor && (strings.HasPrefix(word, id) || sameInitial) {
			return id
		}
	}
	return ""
}

func (h *header) reportUnknown(l line) {
	id := l.words[0]
	h.faults.AddLazily("unknown-identifier", func() level.Fault {
		fault := l.fault(id, fmt.Sprintf("%v is not an identifier", id), "")
		fault.Help = help.Textf("delete this line: a setting begins with %s", textio.List(identifiers, "or"))
		if what, old := map[string]string{"R": "the resolution", "S": "the sprite's texture"}[id.text]; old {
			fault.Help = help.Textf("%s set %s in the older edition of cub3D: delete this line, or accept it with %v",
				id.text, what, help.Set("allow", "unknown-identifier"))
		}
		return fault
	})
}

// finish reports what the header lacks, at the line where it ends. A misspelt
// identifier is one fault, not an unknown one and a missing one.
func (h *header) finish(end int) {
	var missing []string
	for _, id := range identifiers {
		typo, misspelt := h.typos[id]
		switch {
		case misspelt && h.lineOf[id] > 0:
			h.reportUnknown(typo)
		case misspelt:
			h.report("missing-identifier", typo, typo.words[0],
				fmt.Sprintf("%v is not an identifier, and %s is missing", typo.words[0], id), adviseTypo(typo.words[0], id))
		case h.lineOf[id] == 0:
			missing = append(missing, id)
		}
	}
	if len(missing) == 0 {
		return
	}
	advice := help.Textf("add a line for each above the map, such as %s", example(missing[0]))
	if len(missing) == 1 {
		advice = help.Textf("add a line above the map, such as %s", example(missing[0]))
	}
	for i, id := range missing {
		missing[i] = fmt.Sprintf("%s (%s)", id, settings[id].what)
	}
	h.faults.Add(level.Fault{
		Rule:    "missing-identifier",
		Message: "the header lacks " + textio.List(missing, "and"), Help: advice, Place: level.Place{Line: end, Column: 1},
	})
}

func adviseTypo(word span, id string) string {
	if r := firstSpecial(word.text); r != 0 {
		return fmt.Sprintf("it holds %s: type it again, as %s", textio.Describe(r), example(id))
	}
	return fmt.Sprintf("write %s in capitals, then a blank, as in %s", id, example(id))
}
