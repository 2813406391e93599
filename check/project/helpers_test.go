package project_test

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
)

// object returns a Tiled object that covers one cell. Its attributes are written
// as KEY=VALUE; those but id, name, class and w (the width in cells) are properties.
func object(x, y int, attributes ...string) string {
	head, properties, width := "", "", "16"
	for _, attribute := range attributes {
		key, value, _ := strings.Cut(attribute, "=")
		switch value = html.EscapeString(value); key {
		case "id", "name", "class":
			head += fmt.Sprintf(` %s="%s"`, key, value)
		case "w":
			width = fmt.Sprint(16 * int(value[0]-'0'))
		default:
			properties += fmt.Sprintf(`<property name="%s" value="%s"/>`, key, value)
		}
	}
	return fmt.Sprintf(`<object%s x="%d" y="%d" width="%s" height="16"><properties>%s</properties></object>`, head, 16*x, 16*y, width, properties)
}

// tmx returns a Tiled map. In its rows, which blanks part, # is a wall, S is the
// spawn and G is an object called goal.
func tmx(rows string, objects ...string) string {
	var cells []string
	lines := strings.Fields(rows)
	for y, row := range lines {
		for x, char := range row {
			cells = append(cells, map[bool]string{true: "1", false: "0"}[char == '#'])
			if name := map[rune]string{'S': "spawn", 'G': "goal"}[char]; name != "" {
				objects = append(objects, object(x, y, "name="+name))
			}
		}
	}
	size := fmt.Sprintf(`width="%d" height="%d"`, len(lines[0]), len(lines))
	return fmt.Sprintf(`<map orientation="orthogonal" %s tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"/>
<layer name="Walls" %[1]s><data encoding="csv">%s</data></layer>
<objectgroup name="Things">
%s
</objectgroup></map>`, size, strings.Join(cells, ","), strings.Join(objects, "\n"))
}

type files = map[string]string

// A report is all that a check of some files gave.
type report struct {
	findings, waived []check.Finding
	paths            []string // of the findings
	errors           []string
	world            *check.World
}

func checkFiles(t testing.TB, texts files, paths ...string) report {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range texts {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if len(paths) == 0 {
		paths = []string{"."}
	}
	return checkWith(t, project.Options{FS: tree, Threads: 1}, paths...)
}

func checkWith(t testing.TB, opts project.Options, paths ...string) (r report) {
	t.Helper()
	all, err := project.Check(t.Context(), paths, opts)
	if err != nil {
		t.Fatal(err)
	}
	for file := range all {
		if file.Err != nil {
			r.errors = append(r.errors, file.Path+": "+file.Err.Error())
		}
		if file.Result == nil {
			continue
		}
		r.world = file.Result.World
		r.findings = append(r.findings, file.Result.Findings...)
		r.waived = append(r.waived, file.Result.Waived...)
		r.paths = append(r.paths, slices.Repeat([]string{file.Path}, len(file.Result.Findings))...)
	}
	return r
}

func (r report) of(rule string) []check.Finding {
	return slices.DeleteFunc(slices.Clone(r.findings), func(f check.Finding) bool { return f.Rule != rule })
}

// lines returns each finding as "FILE: SEVERITY RULE: MESSAGE", and then each error and note.
func (r report) lines() []string {
	var lines []string
	for i, f := range r.findings {
		lines = append(lines, fmt.Sprintf("%s: %v %s: %s", r.paths[i], f.Severity, f.Rule, f.Message))
	}
	lines = append(lines, r.errors...)
	if r.world != nil {
		for _, note := range r.world.Notes {
			lines = append(lines, "note: "+note.String())
		}
	}
	return lines
}
