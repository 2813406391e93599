package web

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestManual sends each request of docs/api*.md. An example is a block that
// names its endpoint, with a line of request and a line of answer, in which "…"
// stands for anything.
func TestManual(t *testing.T) {
	var manual string
	for _, page := range must(filepath.Glob("../../../docs/api*.md")) {
		manual += string(must(os.ReadFile(page)))
	}
	examples := regexp.MustCompile("```json (.+)\n(.+)\n(.+)\n```").FindAllStringSubmatch(manual, -1)
	if len(examples) == 0 {
		t.Fatal("no examples found")
	}
	for _, example := range examples {
		endpoint, request, want := example[1], example[2], example[3]
		got := httptest.NewRecorder()
		defaultHandler.ServeHTTP(got, newRequest("http://localhost", endpoint, request))
		if !regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + "\n$").Match(got.Body.Bytes()) {
			t.Errorf("%s answered\n%sbut the manual says\n%s", endpoint, got.Body, want)
		}
	}
}
