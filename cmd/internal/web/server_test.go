package web

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"testing"
	"time"
)

// endless is a search that never ends, and soon reports its progress.
var endless = object{
	"puzzle": object{"board": openBoardOf(40, 40), "pieces": []object{{"set": "pentominoes", "count": "any"}}},
	"count":  true,
}

func send(t *testing.T, request *http.Request) response {
	t.Helper()
	answer, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close() //nolint:errcheck // it was only read
	return decodeResponse(t, answer.StatusCode, answer.Header, answer.Body)
}

// startSearch returns once an endless search is running, with a function that
// waits for its answer.
func startSearch(ctx context.Context, t *testing.T, base string) func() response {
	t.Helper()
	request := newRequest(base, "pack", endless).WithContext(ctx)
	request.Header.Set("Accept", jsonLinesType)
	answer := must(http.DefaultClient.Do(request)) //nolint:bodyclose // the cleanup does
	t.Cleanup(func() { _ = answer.Body.Close() })
	lines := json.NewDecoder(answer.Body)
	next := func() response {
		line := response{t: t}
		if err := lines.Decode(&line.value); err != nil {
			t.Fatal(err)
		}
		return line
	}
	if first := next(); first.at("progress") == nil || answer.Header.Get("Content-Type") != jsonLinesType {
		t.Fatalf("the first line is %v, as %v", first.value, answer.Header)
	}
	return func() response {
		for {
			if line := next(); line.at("progress") == nil {
				return line
			}
		}
	}
}

func TestSearchesHaveTheirOwnLimitAndEndWithTheirClients(t *testing.T) {
	t.Parallel()
	base := startServer(t, Options{Searches: 1, Threads: 1, Timeout: time.Hour}).URL
	client, leave := context.WithCancel(t.Context())
	startSearch(client, t, base)

	another := func() response { return send(t, newRequest(base, "pack", object{"calendar": "01-01"})) }
	if retry := another().wantFailure(429, "busy", "1 at once").header.Get("Retry-After"); retry == "" {
		t.Error("no Retry-After")
	}
	send(t, newRequest(base, "check", object{"files": oneFile("", "111\n101\n111\n")})).want("ok", "true")

	leave()
	got := another()
	for tries := 0; got.status == http.StatusTooManyRequests && tries < 30; tries++ { // each waits for the slot
		got = another()
	}
	got.want("status", `"solved"`)
}

func TestTimeLimit(t *testing.T) {
	handler := newHandler(Options{Timeout: time.Nanosecond, Threads: 1})
	ask := func(endpoint string, body object) response {
		return answerOf(t, handler, newRequest("http://localhost", endpoint, body))
	}
	ask("pack", endless).want("status", `"stopped"`).want("count", "null")
	ask("mines/new", object{"width": 100, "height": 100, "mines": 3000, "no_guess": true}).wantFailure(503, "stopped", "time limit")
}

func TestShutdownTellsARunningSearch(t *testing.T) {
	t.Parallel()
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- Serve(ctx, listener, Options{Threads: 1, Timeout: time.Hour}) }()
	answer := startSearch(t.Context(), t, "http://"+listener.Addr().String())

	stop()
	answer().want("code", `"stopped"`).want("error", `"the server is shutting down"`)
	if err := <-served; err != nil {
		t.Error(err)
	}
	if _, err := listener.Accept(); !errors.Is(err, net.ErrClosed) {
		t.Errorf("the listener is still open: %v", err)
	}
}
