package sokoban

import (
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

const room = "#####\n#@$.#\n#####\n"

func mustRead(t *testing.T, text string) []*level.Level {
	t.Helper()
	levels, err := Read(strings.NewReader(text), level.Options{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	leveltest.Verify(t, levels)
	return levels
}

func everyForm() []string {
	const plain = " #####\n##   #\n#@$ .#\n######\n"
	return []string{
		plain,
		"\ufeff" + strings.ReplaceAll(plain, "\n", "  \r\n"),
		strings.ReplaceAll(plain, " ", "\u00a0"),
		strings.ReplaceAll(plain, "#", "＃"),
		"_#####\n##---#\n#pb-.#\n######",
		"-5#|2#3-#|#@$-.#|6#",
		"-5#|2#3-#|\n#@$-.#\n3(2#)|\n",
		"#1\n-----\n #####\t\n##   # ; a remark\n:: a comment\n#@$ .#\n######\n-----\nSolution\n2R\n",
		"No. #3\n #####//top\n##   #  the hall\n#@$ .# <- start here\n######;end\n#3 of 7.\n",
		"*** #3 ***\n" + plain + "Comments:\n" + room + "Comment_End:\n",
		"#########\n# My set #\n#########\n\n*****\n\n### Level 1 ###\n" + plain + "Comment:\n" + room + "Comment-End:\n",
	}
}

func TestEveryFormGivesTheSameLevel(t *testing.T) {
	for _, text := range everyForm() {
		levels := mustRead(t, text)
		l := levels[0]
		if len(levels) != 1 || leveltest.Sketch(l) != "~##### ##...# #....# ######" || l.Faults != nil || l.Markers[0].Cells.Min != image.Pt(1, 2) {
			t.Errorf("%q: got %d levels, the first %s with faults %s", text, len(levels), leveltest.Sketch(l), leveltest.Faults(l))
		}
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string]string{
		"One\n" + room + "\nTwo\n\n" + room:                                "One|Two",
		"One\n" + room + "Two\n" + room:                                    "One|Two",
		"; A set\n; of two\n\n; 1\n\n" + room + "\n; 2\n'Easy'\n\n" + room: "1|2",
		room + "; one\n\n" + room + "; two\n":                              "one|two",
		room + "Title: One\nAuthor: me\n\n" + room + "Title: Two\n":        "One|Two",
		"Title: Set\n\n" + room + "Title: One\n\n" + room + "Title: Two\n": "One|Two",
		"Title: One\n" + room + "\nTitle: Two\nAuthor: me\n" + room:        "One|Two",
		"Level 1: 시작\n" + room + "Author: me\n\nSolution\nR\n\n" + room:    "Level 1: 시작|2",
		room + "Comment: easy\n\n" + room + "Comment-End:\n":               "1|2",
		room + "Comment:\n\n" + room + "Comments:\nlong\nComment-End:\n":   "1|2",
		room + "\n" + room: "1|2",
		room:               "",
	} {
		var names []string
		for _, l := range mustRead(t, text) {
			names = append(names, l.Name)
		}
		if got := strings.Join(names, "|"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "no-map@1:1",
		"only words\n":                 "no-map@1:1",
		"#####\n#+*$#\n#####":          "",
		"#####\n#PBb#\n#####":          "",
		"\n#####\n# $.#\n#####":        "spawn-count@2:1",
		"######\n#@$.@#\n######":       "spawn-count@2:5",
		"#####\n#@$$#\n#####":          "box-count@1:1",
		"#######\n#@$xx.#\n#######":    "bad-character@2:4",
		"######\n#@$.é#\n\t#####":      "bad-character@2:5 bad-character@3:1",
		"######\n#word#\n#@$. #\n####": "bad-character@2:2 bad-character@2:3 bad-character@2:4 bad-character@2:5",
		"7#|#@$.2x#|7#":                "bad-character@1:9",
		"5#|#@$.#|2(#":                 "run-length@1:11",
		"5#|#@$.#)|5#":                 "run-length@1:9",
		"5#|#@$.#|0#":                  "run-length@1:10",
		"5#|#@$.#|#5":                  "run-length@1:11",
	} {
		if got := leveltest.Faults(mustRead(t, text)[0]); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPiecesAreMarkers(t *testing.T) {
	want := "+/player(1,0)-(2,1) $/box(2,0)-(3,1) +/goal(1,0)-(2,1)"
	if got := leveltest.Markers(mustRead(t, "#+$#")[0]); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyTheOutsideIsVoid(t *testing.T) {
	for text, want := range map[string]string{
		"  ####\n###  #\n  @$.#\n######": "~~#### ###..# .....# ######",
		"## ##\n#@$.#\n###":              "##.## #...# ###~~",
		"## ##\n# $.#\n#####":            "##~## #...# #####",
	} {
		if got := leveltest.Sketch(mustRead(t, text)[0]); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestBoxesThatCanNeverMoveSealALevel(t *testing.T) {
	for text, want := range map[string]string{
		"#**##\n#**##\n#@$.#\n#####": "##### ##### #...# #####",
		"##*##\n#@$.#\n#####":        "##.## #...# #####",
		"#**##\n#@$.#\n#####":        "#..## #...# #####",
		"#####\n#*@ #\n#####":        "##### #...# #####",
	} {
		if got := leveltest.Sketch(mustRead(t, text)[0]); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestEachCellOfARunIsPlacedAtItsCharacter(t *testing.T) {
	const line = "12#|#@2(2(-$).)#|2(#10.#|)12#"
	l := mustRead(t, "Title\n"+line)[0]
	for cell := range l.Walls.Union(l.Floor).All() {
		if place := l.Locate(cell); place.Line != 2 || rune(line[place.Column-1]) != l.Glyph(cell) {
			t.Errorf("cell %v, a %c, is placed at %v", cell, l.Glyph(cell), place)
		}
	}
	if l.Size() != image.Pt(13, 5) {
		t.Errorf("the size is %v", l.Size())
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]string{
		"99999999999999999999999#|#@$.#":                            "all of a file's runs",
		"9999(9999(9999(9999(9999(9999(#))))))|#@$.#":               "all of a file's runs",
		"#@$.#3000000|#":                                            "2097152 rows",
		"1000000#|2000(#|)#@$.#":                                    "it is 1000000x2002",
		strings.Repeat("(", 40) + "#@$.#" + strings.Repeat(")", 40): "nested too deeply",
		strings.Repeat("#@\n\n", maxLevels+1):                       "too many levels",
		strings.Repeat("\n", maxLines+1):                            "too many lines",
	} {
		_, err := Read(strings.NewReader(text), level.Options{})
		leveltest.WantError(t, err, want)
	}
	if _, err := Read(strings.NewReader(room), level.Options{MaxCells: 14}); !errors.Is(err, level.ErrTooLarge) {
		t.Errorf("with a lowered limit: %v", err)
	}
}

func TestSniff(t *testing.T) {
	for _, text := range everyForm() {
		if !Sniff([]byte(text)) {
			t.Errorf("missed %q", text)
		}
	}
	for _, text := range []string{"####\n#..#\n####", "####\n#@.#\n####", "111\n101\n111", "#!/bin/sh\n# run it\necho $@\n"} {
		if Sniff([]byte(text)) {
			t.Errorf("claimed %q", text)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range everyForm() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		Sniff([]byte(text))
		if levels, err := Read(strings.NewReader(text), level.Options{MaxCells: 1 << 12}); err == nil {
			leveltest.Verify(t, levels)
		}
	})
}
