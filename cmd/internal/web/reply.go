package web

import (
	"cmp"
	"net/http"
	"sync"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/api"
	"github.com/gridkit/gridkit/internal/textio"
)

const (
	jsonType      = "application/json"
	jsonLinesType = "application/x-ndjson"
)

// The failures that only a server has.
const (
	forbidden   api.Code = "forbidden"
	notFound    api.Code = "not-found"
	wrongMethod api.Code = "method"
	busy        api.Code = "busy"
)

// statuses has the HTTP status of each failure but those about the input, which get 422.
var statuses = map[api.Code]int{
	api.Malformed: http.StatusBadRequest,
	forbidden:     http.StatusForbidden,
	notFound:      http.StatusNotFound,
	wrongMethod:   http.StatusMethodNotAllowed,
	api.TooLarge:  http.StatusRequestEntityTooLarge,
	busy:          http.StatusTooManyRequests,
	api.Stopped:   http.StatusServiceUnavailable,
}

// refuse answers a request with a failure.
func refuse(w http.ResponseWriter, code api.Code, format string, args ...any) {
	out := &reply{w: w}
	out.finish(nil, api.Fail(code, format, args...))
}

// A reply is the answer to one request: a JSON value on one line, after any
// lines of progress.
type reply struct {
	w       http.ResponseWriter
	streams bool // the client accepts lines of progress

	mu       sync.Mutex // a search reports from its own goroutines
	lastSent time.Time
}

func (r *reply) report(progress any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.streams && time.Since(r.lastSent) >= api.ReportInterval {
		r.send(http.StatusOK, map[string]any{"progress": progress})
		_ = http.NewResponseController(r.w).Flush() // see send
	}
}

func (r *reply) finish(answer any, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err == nil {
		r.send(http.StatusOK, answer)
		return
	}
	failed := api.AsFailure(err)
	if failed.Code == busy {
		r.w.Header().Set("Retry-After", "1")
	}
	r.send(cmp.Or(statuses[failed.Code], http.StatusUnprocessableEntity), failed)
}

// send writes one line; the first sets the status. A write fails only when the
// client has gone, which the request's context tells the work.
func (r *reply) send(status int, value any) {
	_ = http.NewResponseController(r.w).SetWriteDeadline(time.Now().Add(transferTimeout))
	if r.lastSent.IsZero() {
		contentType := jsonType
		if r.streams && status == http.StatusOK {
			contentType = jsonLinesType
		}
		r.w.Header().Set("Content-Type", contentType)
		r.w.WriteHeader(status)
	}
	r.lastSent = time.Now()
	_ = textio.WriteJSON(r.w, value)
}
