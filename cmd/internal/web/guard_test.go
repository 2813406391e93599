package web

import (
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"testing"
	"time"
)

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
		Handler(Options{Host: c.listen}).ServeHTTP(recorder, request)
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
	targets := []string{"/", "/css/palette.css"}
	err := fs.WalkDir(embedded, "static", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			targets = append(targets, strings.TrimPrefix(name, "static"))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[string]string{"": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	for _, target := range targets {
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

func TestMalformedRequests(t *testing.T) {
	for body, words := range map[string]string{
		``:                          "empty",
		`{"preset":`:                "cut short",
		`{"presett":"expert"}`:      `did you mean "preset"`,
		`{"width":"nine"}`:          `"width" needs a whole number`,
		`{"neighbors":"seven"}`:     `"seven"`,
		`{"seed":"-1"}`:             "seed",
		`[]`:                        "needs an object",
		strings.Repeat("[", 20_000): "depth",
	} {
		post(t, "mines/new", body).wantFailure(400, "malformed", words)
	}
	post(t, "mines/new", "\ufeff"+`{"preset":"expert"}`).want("mines", "99")
}

func TestLimits(t *testing.T) {
	wide := openBoardOf(maxSide+1, 1)
	for _, c := range []struct {
		endpoint string
		body     any
		words    string
	}{
		{"check", strings.Repeat(" ", maxBody+1), "16 MiB"},
		{"check", object{"files": make([]upload, maxFiles+1)}, "1001 files"},
		{"check", object{"files": oneFile("", strings.Repeat("1", 2000)+strings.Repeat("\n1", 2000))}, "too large"},
		{"fix", object{"files": oneFile("a.sok", "2000(2000#|)#@$.#")}, "too large"},
		{"mines/new", object{"width": 1 << 30, "height": 1 << 30, "mines": 1}, "100x100"},
		{"mines/open", object{"grid": wide}, "101x1"},
		{"mines/open", object{"grid": []string{"."}, "moves": make([]object, maxMoves+1)}, "50001 moves"},
		{"mines/analyze", object{"grid": wide, "mines": 1}, "101x1"},
		{"mines/read", object{"file": upload{Text: wide[0]}}, "101x1"},
		{"mines/read", object{"file": upload{Text: strings.Repeat("?", maxMinefieldFile+1)}}, "256 KiB"},
		{"pack", object{"puzzle": object{"board": wide, "pieces": dominoes}}, "101x1"},
		{"puzzle", object{"file": upload{Text: strings.Repeat("#", maxPuzzleFile+1)}}, "1 MiB"},
		{"fit", object{"game_board": []string{strings.Repeat("0", maxCells+1)}, "table": []string{"1"}}, "1048576 cells"},
	} {
		post(t, c.endpoint, c.body).wantFailure(413, "too-large", c.words)
	}
}

func TestBodyOfUndeclaredLength(t *testing.T) {
	body := io.MultiReader(strings.NewReader(strings.Repeat(" ", maxBody+1))) // which hides the length
	request := httptest.NewRequest(http.MethodPost, "http://localhost/api/v1/check", body)
	answerOf(t, defaultHandler, request).wantFailure(413, "too-large", "16 MiB")
}

// FuzzAPI sends any body to any endpoint. The answer is always JSON, with a
// status that the manual lists.
func FuzzAPI(f *testing.F) {
	seeds := []struct{ endpoint, body string }{
		{"check", `{"files":[{"path":"a.cub","text":"NO a\r\n\r\n111\r\n1N0\r\n\r\n1x1"}],"draw":0,"start":"1,1"}`},
		{"check", `{"files":[{"text":"T\n5#|#@$.#|4#\n\n#@#"}],"draw":1,"reach":["."],"gate":["$:."]}`},
		{"check", `{"files":[{"text":"Title\n1;1;1\n1;0\n\n1;1;1"}],"draw":0,"wall":"1","neighbors":4}`},
		{"fix", `{"files":[{"path":"a.ber","text":"1111\n1PC0\n1E11\n"}],"draw":0}`},
		{"mines/new", `{"width":5,"height":4,"mines":3,"neighbors":"hex","wrap":true,"no_guess":true,"seed":"1","start":{"x":1,"y":1}}`},
		{"mines/open", `{"grid":["*..","..."],"moves":[{"x":1,"y":1},{"action":"flag","x":0,"y":0},{"action":"chord","x":1,"y":1}]}`},
		{"mines/advise", `{"grid":["*..","..."],"moves":[{"x":2,"y":1},{"x":0,"y":0}]}`},
		{"mines/analyze", `{"grid":["?1??"],"mines":1,"explain":true}`},
		{"mines/neighbors", `{"width":2,"height":3,"neighbors":"1,0 0,2","wrap":true}`},
		{"mines/read", `{"file":{"text":"4x1x1\n?1??"}}`},
		{"puzzle", `{"file":{"text":"{\"game_board\":[[0,1]],\"table\":[[1,0]]}"}}`},
		{"fit", `{"game_board":[[0,1]],"table":["10"],"flip":true}`},
		{"pack", `{"puzzle":{"board":["..",".."],"pieces":[{"rows":["##"],"count":2}]},"all":true,"skip":1,"limit":1}`},
		{"pack", `{"calendar":"02-29","hint":1}`},
	}
	for i, seed := range seeds {
		f.Add(uint8(i), seed.body)
	}
	handler := Handler(Options{Timeout: 100 * time.Millisecond, Threads: 1})
	f.Fuzz(func(t *testing.T, which uint8, body string) {
		got := answerOf(t, handler, newRequest("http://localhost", seeds[int(which)%len(seeds)].endpoint, body))
		if failed := got.at("error") != nil; failed == (got.status == 200) || !slices.Contains([]int{200, 400, 413, 422, 503}, got.status) {
			t.Errorf("%d %v", got.status, got.value)
		}
	})
}
