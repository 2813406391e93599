//go:build js && wasm

// Command gridkit-wasm is the engine of the static site: the routes of package
// api, in a browser's worker. See engine-worker.js among the page's scripts.
package main

import (
	"context"
	"strings"
	"syscall/js"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/api"
	"github.com/gridkit/gridkit/internal/textio"
)

// main gives the worker a function answer(route, body, report), which returns the
// JSON of the answer or of the failure, and calls report with that of any progress.
func main() {
	routes := map[string]api.Route{}
	for _, route := range api.Routes() {
		routes[route.Name] = route
	}
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return answer(routes[args[0].String()], args[1].String(), args[2])
	}))
	select {} // the function lives only as long as the program
}

func answer(route api.Route, body string, report js.Value) string {
	var reported time.Time
	opts := api.Options{Threads: 1}
	opts.Report = func(progress any) {
		if time.Since(reported) >= api.ReportInterval {
			reported = time.Now()
			report.Invoke(encode(progress))
		}
	}
	// There is no time limit here. The page ends a search by ending its worker.
	result, err := route.Answer(context.Background(), []byte(body), opts)
	if err != nil {
		return encode(api.AsFailure(err))
	}
	return encode(result)
}

func encode(value any) string {
	var text strings.Builder
	if err := textio.WriteJSON(&text, value); err != nil {
		panic(err) // the types of answers are ours, so this is a bug
	}
	return text.String()
}
