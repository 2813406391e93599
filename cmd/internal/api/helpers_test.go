package api

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// object is a request under construction.
type object = map[string]any

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func examplePath(name string) string {
	return must(filepath.Abs(filepath.Join("../../../examples", name)))
}

func example(name string) upload {
	return newUpload(filepath.Base(name), must(os.ReadFile(examplePath(name))))
}

func oneFile(path, text string) []upload { return []upload{{Path: path, Text: text}} }

func openBoardOf(width, height int) []string {
	return strings.Fields(strings.Repeat(strings.Repeat(".", width)+" ", height))
}

// A response is an answer or a failure, as a client decodes it.
type response struct {
	t     *testing.T
	value any
}

// post asks a route. A body that is a string goes as it is.
func post(t *testing.T, name string, body any) response {
	t.Helper()
	return postIn(t.Context(), t, name, body)
}

func postIn(ctx context.Context, t *testing.T, name string, body any) response {
	t.Helper()
	text, isText := body.(string)
	if !isText {
		text = string(must(json.Marshal(body)))
	}
	routes := Routes()
	route := routes[slices.IndexFunc(routes, func(r Route) bool { return r.Name == name })]
	answer, err := route.Answer(ctx, []byte(text), Options{Threads: 1})
	if err != nil {
		answer = AsFailure(err)
	}
	got := response{t: t}
	if err := json.Unmarshal(must(json.Marshal(answer)), &got.value); err != nil {
		t.Fatal(err)
	}
	return got
}

// at returns the value at a path such as "files.0.ok". The step "#" is a length.
func (r response) at(path string) any {
	value := r.value
	for step := range strings.SplitSeq(path, ".") {
		switch parent := value.(type) {
		case object:
			value = parent[step]
		case []any:
			if i, err := strconv.Atoi(step); err != nil {
				value = len(parent)
			} else if value = nil; i < len(parent) {
				value = parent[i]
			}
		}
	}
	return value
}

// want compares the value at a path with some JSON.
func (r response) want(path, want string) response {
	r.t.Helper()
	if got := string(must(json.Marshal(r.at(path)))); got != want {
		r.t.Errorf("%s is %s, want %s, in %.600s", path, got, want, must(json.Marshal(r.value)))
	}
	return r
}

func (r response) wantFailure(code Code, words string) response {
	r.t.Helper()
	message, _ := r.at("error").(string)
	if r.at("code") != string(code) || !strings.Contains(message, words) {
		r.t.Errorf("got %.300v, want %s with %q", r.value, code, words)
	}
	return r
}
