package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// A call is one decoded request.
type call[Request any] struct {
	request Request
	// report sends word of a search's progress, if the client asked for that.
	report func(progress any)
}

// endpoint turns a function from a request to its answer into a handler.
func endpoint[Request any](lane *lane, answer func(context.Context, call[Request]) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			w.Header().Set("Allow", http.MethodPost)
			refuse(w, http.StatusMethodNotAllowed, "method", "%s takes POST, not %s", r.URL.Path, r.Method)
			return
		}
		out := &reply{w: w, streams: strings.Contains(r.Header.Get("Accept"), jsonLinesType)}
		body, err := readBody(w, r)
		if err != nil {
			out.finish(nil, err)
			return
		}
		out.finish(lane.run(r.Context(), func(ctx context.Context) (any, error) {
			c := call[Request]{report: out.report}
			if err := decode(body, &c.request); err != nil {
				return nil, malformed(err)
			}
			return answer(ctx, c)
		}))
	})
}

// readBody reads to the very end, after which net/http watches the connection
// and ends the request's context if the client goes.
func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	overLimit := tooLarge("the request is over the server's limit of %d MiB", maxBody>>20)
	if r.ContentLength > maxBody {
		return nil, overLimit
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, overLimit
	}
	if err != nil {
		return nil, malformed(err)
	}
	return body, nil
}

func decode(body []byte, request any) error {
	text, _, err := textio.Decode(body)
	if err != nil {
		return err
	}
	return textio.DecodeStrictJSON(text, request)
}

func malformed(err error) error {
	return &failure{status: http.StatusBadRequest, Code: "malformed", Message: err.Error()}
}
