package web

import (
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
)

const maxBody = 16 << 20

func get(handler http.Handler, target string) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, target, nil))
	return recorder
}

func TestHostHeader(t *testing.T) {
	for _, c := range []struct {
		listen, host string
		allowed      bool
	}{
		{"", "localhost", true},
		{"127.0.0.1", "127.0.0.1:80", true},
		{"127.0.0.1", "LOCALHOST.:9", true},
		{"127.0.0.1", "[::1]:80", true},
		{"127.0.0.1", "other.example:80", false},
		{"127.0.0.1", "localhost.other.example", false},
		{"127.0.0.1", "127.0.0.1.other.example", false},
		{"127.0.0.1", "192.0.2.1", false},
		{"", "", false},
		{"0.0.0.0", "192.0.2.1:80", true},
		{"0.0.0.0", "other.example", false},
		{"desk.example", "Desk.example:80", true},
	} {
		request, recorder := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Host = c.host
		newHandler(Options{Host: c.listen}).ServeHTTP(recorder, request)
		if want := map[bool]int{true: http.StatusOK, false: http.StatusForbidden}[c.allowed]; recorder.Code != want {
			t.Errorf("listening on %q, Host %q got %d, want %d", c.listen, c.host, recorder.Code, want)
		}
	}
}

func TestCrossOriginRequests(t *testing.T) {
	send := func(header, value string) response {
		request := newRequest("http://localhost:4743", "mines/new", object{"preset": "beginner"})
		request.Header.Set(header, value)
		return answerOf(t, defaultHandler, request)
	}
	send("Origin", "http://localhost:4743").want("mines", "10")
	send("Sec-Fetch-Site", "same-origin").want("mines", "10")
	for _, origin := range []string{"https://other.example", "http://localhost:3000", "null"} {
		send("Origin", origin).wantFailure(403, "forbidden", "other sites")
	}
	send("Sec-Fetch-Site", "same-site").wantFailure(403, "forbidden", "other sites")
}

func TestEveryFileIsServedWithItsTypeAndThePolicy(t *testing.T) {
	kinds := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".txt": "text/plain", ".svg": "image/svg+xml"}
	for name := range pageFiles(false) {
		target := "/" + name
		got := get(defaultHandler, "http://localhost"+target)
		kind, _, _ := strings.Cut(got.Header().Get("Content-Type"), ";")
		if got.Code != http.StatusOK || kind == "" || kind != kinds[path.Ext(target)] ||
			!strings.HasPrefix(got.Header().Get("Content-Security-Policy"), "default-src 'self';") {
			t.Errorf("%s: %d %v", target, got.Code, got.Header())
		}
	}
}

func TestWrongAddressesAndMethods(t *testing.T) {
	send := func(method, target string) response {
		return answerOf(t, defaultHandler, httptest.NewRequest(method, "http://localhost"+target, nil))
	}
	for _, target := range []string{"/nothing", "/js", "/js/", "/templates/index.html", "/api/v1/nothing", "/api/v2/check"} {
		send(http.MethodGet, target).wantFailure(404, "not-found", target)
	}
	send(http.MethodPost, "/").wantFailure(405, "method", "takes GET")
	if allow := send(http.MethodGet, "/api/v1/check").wantFailure(405, "method", "takes POST").header.Get("Allow"); allow != "POST" {
		t.Errorf("Allow is %q", allow)
	}
}

func TestBodyOfUndeclaredLength(t *testing.T) {
	body := io.MultiReader(strings.NewReader(strings.Repeat(" ", maxBody+1))) // which hides the length
	request := httptest.NewRequest(http.MethodPost, "http://localhost/api/v1/check", body)
	answerOf(t, defaultHandler, request).wantFailure(413, "too-large", "16 MiB")
}

func TestFailuresHaveTheirStatuses(t *testing.T) {
	post(t, "mines/new", `{"preset":`).wantFailure(400, "malformed", "cut short")
	post(t, "check", strings.Repeat(" ", maxBody+1)).wantFailure(413, "too-large", "16 MiB")
	post(t, "mines/new", object{"preset": "exprt"}).wantFailure(422, "invalid", "exprt")
}
