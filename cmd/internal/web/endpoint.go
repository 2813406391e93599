package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/api"
)

// endpoint serves one route of the API.
func endpoint(route api.Route, limit *limiter, threads int) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			w.Header().Set("Allow", http.MethodPost)
			refuse(w, wrongMethod, "%s takes POST, not %s", r.URL.Path, r.Method)
			return
		}
		out := &reply{w: w, streams: strings.Contains(r.Header.Get("Accept"), jsonLinesType)}
		body, err := readBody(w, r, int64(route.MaxBody))
		if err != nil {
			out.finish(nil, err)
			return
		}
		out.finish(limit.run(r.Context(), func(ctx context.Context) (any, error) {
			return route.Answer(ctx, body, api.Options{Threads: threads, Report: out.report})
		}))
	})
}

// readBody reads to the very end, after which net/http watches the connection
// and ends the request's context if the client goes.
func readBody(w http.ResponseWriter, r *http.Request, maxBody int64) ([]byte, error) {
	overLimit := api.Fail(api.TooLarge, "the request is over the server's limit of %d MiB", maxBody>>20)
	if r.ContentLength > maxBody {
		return nil, overLimit
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, overLimit
	}
	if err != nil {
		return nil, api.Fail(api.Malformed, "%v", err)
	}
	return body, nil
}
