package report

import (
	"bufio"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	homePage    = "https://github.com/gridkit/gridkit"
)

// object is a JSON object. Its keys are written in sorted order.
type object = map[string]any

// SARIF returns the report that prints a SARIF 2.1.0 log with one run.
func SARIF(w *bufio.Writer, version string) Report {
	r := &sarif{results: list{w: w}, rules: check.Rules(), notifications: []object{}}
	var rules []object
	for _, rule := range r.rules {
		configuration := object{"level": rule.Default("").String()}
		if rule.Default("") == check.Off {
			configuration = object{"level": rule.Default(level.Plain).String()}
		}
		rules = append(rules, object{
			"id": rule.Name, "shortDescription": object{"text": rule.Summary}, "defaultConfiguration": configuration,
			"helpUri": homePage + "/blob/main/docs/rules.md#" + rule.Name,
		})
	}
	w.WriteString(`{"$schema":"` + sarifSchema + `","version":"2.1.0","runs":[{"tool":`)
	writeJSON(w, object{"driver": object{"name": "gridkit", "version": version, "informationUri": homePage, "rules": rules}})
	w.WriteString(`,"columnKind":"unicodeCodePoints","results":[`)
	return r
}

type sarif struct {
	results       list
	rules         []check.Rule
	notifications []object
}

func (r *sarif) Add(file project.File) {
	if file.Err != nil {
		place, message := splitError(file.Err)
		r.notifications = append(r.notifications, sarifEntry("error", message, file.Path, place))
		return
	}
	for _, f := range file.Result.Findings {
		result := sarifEntry(f.Severity.String(), explanation(f), pathOf(file, f), f.Place)
		result["ruleId"] = f.Rule
		result["ruleIndex"] = slices.IndexFunc(r.rules, func(rule check.Rule) bool { return rule.Name == f.Rule })
		r.results.add(result)
	}
	for _, remark := range remarks(file) {
		r.notifications = append(r.notifications, sarifEntry("note", remark, file.Path, level.Place{}))
	}
}

func (r *sarif) End(s Summary) {
	w := r.results.w
	w.WriteString(`],"invocations":[`)
	writeJSON(w, object{"executionSuccessful": s.Complete(), "toolExecutionNotifications": r.notifications})
	w.WriteString("]}]}\n")
}

// escapeLinks keeps a name from a level file from becoming a link in a viewer.
var escapeLinks = strings.NewReplacer("[", `\[`, "]", `\]`)

// sarifEntry returns what a result and a notification have in common.
func sarifEntry(severity, message, path string, place level.Place) object {
	location := object{"artifactLocation": object{"uri": uriOf(path)}}
	if place.Line > 0 {
		location["region"] = object{"startLine": place.Line, "startColumn": max(place.Column, 1)}
	}
	return object{
		"level":     severity,
		"message":   object{"text": escapeLinks.Replace(textio.Printable(message))},
		"locations": []object{{"physicalLocation": location}},
	}
}

func uriOf(path string) string {
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(path))}
	if filepath.IsAbs(path) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/") // Windows paths begin with a drive
	}
	return uri.String()
}
