package cli

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A table is a grid with a string for each cell.
type table [][]string

// join writes each row with between its cells and around it, and the rows likewise.
func (t table) join(between, rowFormat, betweenRows string) string {
	var rows []string
	for _, row := range t {
		rows = append(rows, fmt.Sprintf(rowFormat, strings.Join(row, between)))
	}
	return strings.Join(rows, betweenRows)
}

func (t table) lines(between string) string { return t.join(between, "%s\n", "") }

// each returns the table with every cell changed.
func (t table) each(change func(cell string) string) table {
	changed := make(table, len(t))
	for y, row := range t {
		for _, cell := range row {
			changed[y] = append(changed[y], change(cell))
		}
	}
	return changed
}

func (t table) quoted(quote string) table {
	return t.each(func(cell string) string { return quote + cell + quote })
}

// labeled adds a header row, and if there is a corner, an index column.
func (t table) labeled(nameFormat string, corner ...string) table {
	labeled := table{slices.Clone(corner)}
	for x := range t[0] {
		labeled[0] = append(labeled[0], fmt.Sprintf(nameFormat, x))
	}
	for y, row := range t {
		if corner != nil {
			row = slices.Concat([]string{strconv.Itoa(y)}, row)
		}
		labeled = append(labeled, row)
	}
	return labeled
}

// gridForms are the ways in which people write a grid down.
var gridForms = map[string]func(table) string{
	"CRLF":        func(t table) string { return "\ufeff\r\n" + t.join("", "%s\r\n", "") },
	"CR CR LF":    func(t table) string { return t.join(",", "%s\r\r\n", "") },
	"blanks":      func(t table) string { return t.lines(" ") },
	"aligned":     func(t table) string { return t.join("  ", "  %s\n", "") },
	"commas":      func(t table) string { return t.lines(", ") },
	"semicolons":  func(t table) string { return "sep=;\n" + t.quoted(`"`).lines(";") },
	"tabs":        func(t table) string { return t.lines("\t") },
	"title":       func(t table) string { return "My grid, take 1\n" + t.lines("") },
	"comments":    func(t table) string { return "# Saved: 2021-10-01\n# By hand\n" + t.lines(",") },
	"size":        func(t table) string { return fmt.Sprintln(len(t), len(t[0])) + t.lines("") },
	"size, blank": func(t table) string { return fmt.Sprintln(len(t), len(t[0])) + t.lines(" ") },
	"WxH":         func(t table) string { return fmt.Sprintf("%dx%d\n", len(t[0]), len(t)) + t.lines("") },
	"header":      func(t table) string { return t.labeled("col%d").lines(",") },
	"pandas":      func(t table) string { return t.labeled("%d", "").lines(",") },
	"fence":       func(t table) string { return "Like this:\n```\n" + t.lines("") + "```\n" },
	"JSON":        func(t table) string { return "[" + t.quoted(`"`).join(",", "[%s]", ",") + "]" },
	"our JSON":    func(t table) string { return `{"grid":[` + t.join("", `"%s"`, ",") + "]}" },
	"NumPy":       func(t table) string { return "[" + t.join(" ", "[%s]", "\n ") + "]\n" },
	"Python":      func(t table) string { return "grid = [\n" + t.quoted("'").join(", ", "    [%s],\n", "") + "]\n" },
	"C":           func(t table) string { return "char *map[] = {\n" + t.join("", "\t\"%s\",\n", "") + "\tNULL\n};\n" },
	"Java": func(t table) string {
		return "```java\nchar[][] g = {" + t.quoted("'").join(",", "{%s}", ",") + "};\n```"
	},
}

// A gridCommand reads a grid of the characters cells, which stand for 0 and 1.
type gridCommand struct {
	args  string
	cells string
	// answer is the part of the output that does not depend on the form.
	answer *regexp.Regexp
}

// run returns the command's answer, or its refusal.
func (c gridCommand) run(t *testing.T, text string) (answer, refusal string) {
	t.Helper()
	var stdout, stderr strings.Builder
	code := Run(t.Context(), strings.Fields(c.args), strings.NewReader(text), &stdout, &stderr)
	if code == int(exitFailed) {
		return "", stderr.String()
	}
	return fmt.Sprint(code, c.answer.FindAllString(stdout.String(), -1)), ""
}

func TestEveryCommandReadsEveryFormAlike(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("table.txt", []byte("10110\n00000\n11011\n10001\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	whole := regexp.MustCompile(`.+`)
	findings := regexp.MustCompile(`"rule":"[^"]*"|"cell":\{[^}]*\}`)
	commands := []gridCommand{
		{"regions --of 1 --output json", "01", whole},
		{"regions --of # --invert --output json", ".#", whole},
		{"path --from 0,0 --to 1,1 --output json", "01", whole},
		{"fit - table.txt --output json", "01", whole},
		{"check - --output json", "01", findings},
		{"check - --output json", ".#", findings},
		{"mines hints", ".*", whole},
		{"mines stats --output json", ".*", whole},
		{"mines analyze --mines 2 --output json", "?1", whole},
	}
	random := rand.New(rand.NewPCG(13, 13))
	runs, refusals := 0, 0
	for range 12 {
		bits := make(table, 2+random.IntN(11))
		width := 2 + random.IntN(11)
		for y := range bits {
			for range width {
				bits[y] = append(bits[y], strconv.Itoa(random.IntN(2)))
			}
		}
		for _, command := range commands {
			cells := bits.each(func(bit string) string { return string(command.cells[bit[0]-'0']) })
			want, refusal := command.run(t, cells.lines(""))
			if refusal != "" {
				t.Fatalf("%s refuses bare rows: %s\n%s", command.args, refusal, cells.lines(""))
			}
			for name, write := range gridForms {
				got, refusal := command.run(t, write(cells))
				runs++
				if strings.Contains(refusal, " --s") {
					refusals++ // it names the flag that settles a doubt
				} else if got != want {
					t.Errorf("%s reads the form %q as %s%s, want %s, in\n%s", command.args, name, got, refusal, want, write(cells))
				}
			}
		}
	}
	if refusals > runs/100 {
		t.Errorf("%d of %d grids were refused as doubtful", refusals, runs)
	}
}
