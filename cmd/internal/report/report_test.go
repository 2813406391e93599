package report

import (
	"bufio"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	schema "github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
)

func checked(t *testing.T, path, text string) project.File {
	t.Helper()
	result, err := check.Read(t.Context(), strings.NewReader(text), check.Options{Options: level.Options{Path: path}})
	if err != nil {
		t.Fatal(err)
	}
	return project.File{Path: path, Result: result}
}

func render(begin func(Output) Report, files ...project.File) string {
	var text strings.Builder
	var summary app.CheckSummary
	w := bufio.NewWriter(&text)
	report := begin(Output{w, help.Setting.String})
	for _, file := range files {
		summary.Add(file)
		report.Add(file)
	}
	report.End(&summary)
	_ = w.Flush() // a Builder cannot fail
	return text.String()
}

func plainText(w Output) Report { return Text(w, false, 10) }
func someSARIF(w Output) Report { return SARIF(w, "v1.0.0") }

func TestSARIFMeetsItsSchema(t *testing.T) {
	placeless := checked(t, "c.txt", "101")
	placeless.Result.Findings[0].Place = level.Place{}
	text := render(someSARIF, checked(t, "my maps/지도#1.ber", "11111\n1PEC1\n11[11\n"), placeless,
		project.File{Path: "b.tmx", Err: errors.New("cut {0} short")})

	// These types are generated from the schema, so they refuse what it does not name.
	var log schema.Report
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&log); err != nil {
		t.Fatal(err)
	}
	run := log.Runs[0]
	if log.Version != "2.1.0" || len(log.Runs) != 1 || *run.Tool.Driver.Name != "gridkit" || len(run.Results) != 4 {
		t.Fatalf("got %s", text)
	}
	isLevel := func(s string) bool { return slices.Contains([]string{"none", "note", "warning", "error"}, s) }
	ids := map[string]bool{}
	for _, rule := range run.Tool.Driver.Rules {
		if ids[*rule.ID] || *rule.ShortDescription.Text == "" || *rule.FullDescription.Text == "" || *rule.Help.Text == "" || !isLevel(rule.DefaultConfiguration.Level) {
			t.Errorf("rule %s is repeated or incomplete", *rule.ID)
		}
		ids[*rule.ID] = true
	}
	for _, result := range run.Results {
		if *run.Tool.Driver.Rules[result.RuleIndex].ID != *result.RuleID || *result.Message.Text == "" || !isLevel(result.Level) {
			t.Errorf("result %s is incomplete, or has another rule's index", *result.RuleID)
		}
		region := result.Locations[0].PhysicalLocation.Region
		if min(*region.StartLine, *region.StartColumn, *region.EndLine, *region.EndColumn) < 1 {
			t.Errorf("result %s has a region below 1:1", *result.RuleID)
		}
	}
	for _, want := range []string{
		`"uri":"my%20maps/%EC%A7%80%EB%8F%84%231.ber"},"region":{"endColumn":4,"endLine":3,"startColumn":3,"startLine":3}`,
		`the map has '\\['`,
		`{"artifactLocation":{"uri":"c.txt"},"region":{"endColumn":2,"endLine":1,"startColumn":1,"startLine":1}}`,
		`"executionSuccessful":true`,
		`"message":{"text":"cut {{0}} short"},"ruleId":"cannot-check"`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in %s", want, text)
		}
	}
	if empty := render(someSARIF); !json.Valid([]byte(empty)) || !strings.Contains(empty, `"results":[]`) {
		t.Errorf("a run with no files gives %s", empty)
	}
}

func TestSARIFKeepsErrorsWithinGitHubsLimit(t *testing.T) {
	file := checked(t, "c.txt", "101")
	fault := file.Result.Findings[0]
	mild := fault
	mild.Severity = check.Warning
	file.Result.Findings = append(slices.Repeat([]check.Finding{mild}, maxResults), fault)
	text := render(someSARIF, file)
	if strings.Count(text, `"ruleId"`) != maxResults || !strings.Contains(text, `"results":[{"level":"error"`) ||
		!strings.Contains(text, "25000 of the 25001 results") {
		t.Errorf("got %d results, ending %s", strings.Count(text, `"ruleId"`), text[len(text)-300:])
	}
}

func TestAnnotationsPastGitHubsTenSayTheirPlace(t *testing.T) {
	text := render(GitHub, checked(t, "a.txt", strings.Repeat("10", 12)+"1"))
	if strings.Count(text, "::a.txt:1:") != 2 || !strings.Contains(text, "GitHub shows 10 of the 12 errors") {
		t.Errorf("got\n%s", text)
	}
}

func TestControlCharactersStayOutOfEveryReport(t *testing.T) {
	file := checked(t, "a\x1b[2J\n::warning ::b,c%.cub", "\x1b]0;x\a y\nNO \u202ea\x9b\n\n111\n1N\x1b1\n1111\n")
	for name, begin := range map[string]func(Output) Report{"text": plainText, "github": GitHub, "sarif": someSARIF} {
		if text := render(begin, file); !utf8.ValidString(text) || strings.ContainsAny(text, "\x1b\a\u202e") || strings.Contains(text, "\n::warning ::") {
			t.Errorf("%s: %q", name, text)
		}
	}
	if text := render(GitHub, file); !strings.HasPrefix(text, `::error file=a\x1b[2J\n%3A%3Awarning %3A%3Ab%2Cc%25.cub,line=1,col=1,`) {
		t.Errorf("github: %q", text)
	}
}

func TestALargeMapIsCroppedAroundItsHole(t *testing.T) {
	wall, floor := strings.Repeat("1", 300)+"\n", "1"+strings.Repeat("0", 298)+"1\n"
	text := wall + "1PEC" + floor[4:] + strings.Repeat(floor, 200) + wall[:150] + "0" + wall[151:]
	lines := strings.Split(render(plainText, checked(t, "a.ber", text)), "\n")
	hole, caret := lines[5], lines[6]
	if len(lines) > 14 || len(hole) > 120 || !strings.HasPrefix(hole, "> 203 | ...111") || strings.Index(hole, "X") != strings.Index(caret, "^") {
		t.Errorf("got\n%s", strings.Join(lines, "\n"))
	}
}

func TestTheCaretAllowsForWideCharacters(t *testing.T) {
	text := render(plainText, checked(t, "a.cub", "NO 북쪽.xpm more\n"))
	if want := "   1 | NO 북쪽.xpm more\n     |             ^^^^\n"; !strings.Contains(text, want) {
		t.Errorf("got\n%s", text)
	}
}

func TestColorOnlyAddsEscapes(t *testing.T) {
	file := checked(t, "a.ber", "111011\n1PC0E1\n111111\n")
	colored := render(func(w Output) Report { return Text(w, true, 10) }, file)
	stripped := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(colored, "")
	if want := render(plainText, file); colored == want || stripped != want {
		t.Errorf("got\n%s\nwant\n%s", stripped, want)
	}
}
