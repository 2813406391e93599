// Package api is the table of routes behind the web page: JSON in, progress and
// JSON out.
//
// It knows no transport. Package web serves the table over HTTP, and
// cmd/gridkit-wasm serves it inside a browser. It keeps no state, opens no file
// and holds no rules: a route decodes a request, makes one call and returns the
// result.
package api

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/gridkit/gridkit/internal/textio"
)

// ReportInterval is the least time between two reports that a transport passes on.
const ReportInterval = 100 * time.Millisecond

// Routes returns every route.
func Routes() []Route {
	return slices.Concat(levelRoutes(), minesRoutes(), piecesRoutes())
}

// A Route answers one kind of request.
type Route struct {
	Name string // such as "mines/new"
	// Search says that an answer may take long. A transport runs searches apart
	// from the other routes, so that those never wait for one.
	Search bool
	// MaxBody is the size of the largest request that a server should take, in bytes.
	MaxBody int

	answer func(ctx context.Context, body []byte, opts Options) (any, error)
}

// Options are what a transport gives a route beside the request.
type Options struct {
	// Threads is how many cores a search may use; 0 means all.
	Threads int
	// Report, if not nil, receives a search's progress, from any goroutine.
	Report func(progress any)
}

// Answer decodes a request, and returns a value to encode as JSON. [AsFailure]
// turns its error into one too.
func (r Route) Answer(ctx context.Context, body []byte, opts Options) (any, error) {
	if opts.Report == nil {
		opts.Report = func(any) {}
	}
	return r.answer(ctx, body, opts)
}

// A call is one decoded request, with the transport's [Options].
type call[Request any] struct {
	request Request
	threads int
	report  func(progress any)
}

// quick makes a route out of a function that soon answers.
func quick[Request any](name string, answer func(context.Context, call[Request]) (any, error)) Route {
	decodeAndAnswer := func(ctx context.Context, body []byte, opts Options) (any, error) {
		c := call[Request]{threads: opts.Threads, report: opts.Report}
		if err := decode(body, &c.request); err != nil {
			return nil, err
		}
		return answer(ctx, c)
	}
	return Route{Name: name, MaxBody: maxBody, answer: decodeAndAnswer}
}

// search makes a route out of a function that may take long.
func search[Request any](name string, answer func(context.Context, call[Request]) (any, error)) Route {
	route := quick(name, answer)
	route.Search = true
	return route
}

// large lets a route take a whole project.
func large(route Route) Route {
	route.MaxBody = maxProjectBody
	return route
}

// decode tells a request of the wrong form from one with a value that is not allowed.
func decode(body []byte, request any) error {
	text, err := textio.ToUTF8(body)
	if err == nil {
		err = textio.ParseStrictJSON(text, request, json.WithUnmarshalers(json.UnmarshalFunc(decodeNeighbors)))
	}
	if _, isInvalid := errors.AsType[textio.ValueError](err); isInvalid || err == nil {
		return err
	}
	return Fail(Malformed, "%v", err)
}
