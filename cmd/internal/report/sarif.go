package report

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	homePage    = "https://github.com/gridkit/gridkit"

	// maxResults is the most that GitHub accepts in one run.
	maxResults = 25_000
)

// cannotCheck is the rule of a file that could not be read. GitHub rejects a
// whole log whose run did not succeed, so such a file is a result like any other.
var cannotCheck = check.Rule{Name: "cannot-check", Summary: "A file could not be checked."}

// object is a JSON object. Its keys are written in sorted order.
type object = map[string]any

// SARIF returns the report that prints a SARIF 2.1.0 log with one run.
func SARIF(out Output, version string) Report {
	r := &sarif{out: out, rules: append(check.Rules(), cannotCheck), notifications: []object{}}
	rules := lists.Map(r.rules, describeRule)
	tool := object{"driver": object{"name": "gridkit", "version": version, "informationUri": homePage, "rules": rules}}
	r.results = list{out: out, opening: `{"$schema":"` + sarifSchema + `","version":"2.1.0","runs":[{"tool":` + encode(tool) +
		`,"columnKind":"unicodeCodePoints","results":[`}
	return r
}

func describeRule(rule check.Rule) object {
	page := "rules.md#" + rule.Name
	severity := check.Error
	isErrorIn := func(info formats.Info) bool { return rule.Default(info.Format) == check.Error }
	if rule.Name == cannotCheck.Name {
		page = "ci.md#sarif"
	} else if !slices.ContainsFunc(formats.All(), isErrorIn) {
		severity = check.Warning
	}
	link := homePage + "/blob/main/docs/" + page
	return object{
		"id":                   rule.Name,
		"shortDescription":     object{"text": rule.Summary},
		"fullDescription":      object{"text": rule.Summary},
		"help":                 object{"text": rule.Summary + " See " + link},
		"helpUri":              link,
		"defaultConfiguration": object{"level": severity.String()},
	}
}

type sarif struct {
	out           Output
	rules         []check.Rule
	results       list
	warnings      []object // held back, so that errors come first if there are over maxResults
	total         int
	notifications []object
}

func (r *sarif) Add(file project.File) {
	if file.Err != nil {
		place, message := r.out.splitError(file.Err)
		r.addResult(check.Finding{Rule: cannotCheck.Name, Severity: check.Error, Place: place}, file.Path, message)
		r.notify("error", message, locationsOf(file.Path, place, level.Place{}))
		return
	}
	for _, f := range file.Result.Findings {
		r.addResult(f, pathOf(file, f), r.out.explanation(f))
	}
	for _, remark := range r.out.remarks(file) {
		r.notify("note", remark, locationsOf(file.Path, level.Place{}, level.Place{}))
	}
}

func (r *sarif) addResult(f check.Finding, path, message string) {
	r.total++
	if r.results.length == maxResults || f.Severity != check.Error && len(r.warnings) == maxResults {
		return
	}
	end := f.End
	if end.Line == 0 {
		end = level.Place{Line: f.Place.Line, Column: max(f.Place.Column, 1) + max(f.Span, 1)}
	}
	result := object{
		"ruleId":    f.Rule,
		"ruleIndex": slices.IndexFunc(r.rules, func(rule check.Rule) bool { return rule.Name == f.Rule }),
		"level":     f.Severity.String(),
		"message":   messageOf(message),
		"locations": locationsOf(path, f.Place, end),
	}
	if f.Fingerprint != "" {
		result["partialFingerprints"] = object{"gridkit/v1": f.Fingerprint}
	}
	if f.Severity == check.Error {
		r.results.add(result)
	} else {
		r.warnings = append(r.warnings, result)
	}
}

func (r *sarif) notify(severity, message string, locations []object) {
	notification := object{"level": severity, "message": messageOf(message)}
	if locations != nil {
		notification["locations"] = locations
	}
	r.notifications = append(r.notifications, notification)
}

func (r *sarif) End(s *app.CheckSummary) {
	for _, result := range r.warnings[:min(len(r.warnings), maxResults-r.results.length)] {
		r.results.add(result)
	}
	r.results.end()
	if r.total > maxResults {
		r.notify("warning", fmt.Sprintf("this log holds %d of the %d results, errors first", maxResults, r.total), nil)
	}
	for _, remark := range r.out.closingRemarks(s) {
		r.notify("note", remark, nil)
	}
	invocation := object{"executionSuccessful": true, "toolExecutionNotifications": r.notifications}
	r.out.WriteString(`,"invocations":[` + encode(invocation) + "]}]}\n")
}

// escapeText keeps a name from a level file from becoming a link or a placeholder.
var escapeText = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}")

func messageOf(text string) object { return object{"text": escapeText.Replace(textio.Printable(text))} }

// locationsOf returns a range of a file. GitHub wants all four of its numbers,
// so what has no place is put at the file's first character.
func locationsOf(path string, start, end level.Place) []object {
	start.Line = max(start.Line, 1)
	start.Column = max(start.Column, 1)
	if end.Line < start.Line || end.Line == start.Line && end.Column <= start.Column {
		end = level.Place{Line: start.Line, Column: start.Column + 1}
	}
	return []object{{"physicalLocation": object{
		"artifactLocation": object{"uri": uriOf(path)},
		"region":           object{"startLine": start.Line, "startColumn": start.Column, "endLine": end.Line, "endColumn": max(end.Column, 1)},
	}}}
}

func uriOf(path string) string {
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(path))}
	if filepath.IsAbs(path) {
		uri.Scheme = "file"
		uri.Path = "/" + strings.TrimPrefix(uri.Path, "/") // Windows paths begin with a drive
	}
	return uri.String()
}
