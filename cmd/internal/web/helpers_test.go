package web

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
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

func startServer(t *testing.T, opts Options) *httptest.Server {
	server := httptest.NewServer(newHandler(opts))
	t.Cleanup(server.Close)
	return server
}

func examplePath(name string) string {
	return must(filepath.Abs(filepath.Join("../../../examples", name)))
}

// An upload is a file as the page and the API pass it.
type upload struct {
	Path   string `json:"path"`
	Text   string `json:"text,omitempty"`
	Base64 []byte `json:"base64,omitempty"` // in place of text that is not UTF-8
}

func example(name string) upload {
	return upload{Path: filepath.Base(name), Text: string(must(os.ReadFile(examplePath(name))))}
}

func oneFile(path, text string) []upload { return []upload{{Path: path, Text: text}} }

func openBoardOf(width, height int) []string {
	return strings.Fields(strings.Repeat(strings.Repeat(".", width)+" ", height))
}

// newRequest makes a request to the API. A body that is a string goes as it is.
func newRequest(base, endpoint string, body any) *http.Request {
	text, isText := body.(string)
	if !isText {
		text = string(must(json.Marshal(body)))
	}
	return must(http.NewRequest(http.MethodPost, base+"/api/v1/"+endpoint, strings.NewReader(text)))
}

// A response is a decoded answer.
type response struct {
	t      *testing.T
	status int
	header http.Header
	value  object
}

func decodeResponse(t *testing.T, status int, header http.Header, body io.Reader) response {
	t.Helper()
	r := response{t: t, status: status, header: header}
	if err := json.NewDecoder(body).Decode(&r.value); err != nil {
		t.Fatalf("status %d, and no JSON: %v", status, err)
	}
	return r
}

// answerOf hands a request straight to a handler.
func answerOf(t *testing.T, handler http.Handler, request *http.Request) response {
	t.Helper()
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, request)
	return decodeResponse(t, recorder.Code, recorder.Header(), recorder.Body)
}

var defaultHandler = newHandler(Options{})

func post(t *testing.T, endpoint string, body any) response {
	t.Helper()
	return answerOf(t, defaultHandler, newRequest("http://localhost", endpoint, body))
}

// at returns a field of the answer.
func (r response) at(field string) any { return r.value[field] }

// want compares a field with some JSON.
func (r response) want(field, want string) response {
	r.t.Helper()
	if got := string(must(json.Marshal(r.at(field)))); got != want {
		r.t.Errorf("%s is %s, want %s, in %.600s", field, got, want, must(json.Marshal(r.value)))
	}
	return r
}

func (r response) wantFailure(status int, code, words string) response {
	r.t.Helper()
	message, _ := r.at("error").(string)
	if r.status != status || r.at("code") != code || !strings.Contains(message, words) || r.header.Get("Content-Type") != jsonType {
		r.t.Errorf("got %d %.300v, want %d %s with %q", r.status, r.value, status, code, words)
	}
	return r
}
