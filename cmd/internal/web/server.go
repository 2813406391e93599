package web

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/api"
)

// Options adjust the server. The zero value gives the defaults.
type Options struct {
	// Host is the name or address that the server was told to listen on.
	// Requests may call the server by it, as well as by the loopback names.
	Host string
	// Timeout ends a search; 0 means [DefaultTimeout].
	Timeout time.Duration
	// Searches is how many may run at once; 0 means [DefaultSearches].
	Searches int
	// Threads is how many cores one search may use; 0 means all.
	Threads int
}

// The defaults of [Options].
const (
	DefaultTimeout  = 2 * time.Minute
	DefaultSearches = 4
)

const (
	quickAtOnce  = 8           // requests other than searches
	quickTimeout = time.Minute // a large game takes some seconds
	// searchMaxWait lets a search take the place of one that its client has
	// just cancelled.
	searchMaxWait = time.Second

	transferTimeout = 30 * time.Second // to receive a request, or send an answer
	shutdownGrace   = 2 * time.Second
)

// Serve answers requests until ctx ends. Then it stops the searches, lets them
// tell their clients so, and returns nil.
func Serve(ctx context.Context, listener net.Listener, opts Options) error {
	server := &http.Server{
		Handler:        newHandler(opts),
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ReadTimeout:    transferTimeout,
		WriteTimeout:   transferTimeout,
		MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close() // what is left are stalled clients, and connections opened in advance
	}
	return nil
}

// newHandler returns the page and its API, behind the server's guards.
func newHandler(opts Options) http.Handler {
	timeout := cmp.Or(opts.Timeout, DefaultTimeout)
	searches := cmp.Or(opts.Searches, DefaultSearches)
	quick := &limiter{kind: "requests", slots: make(chan struct{}, quickAtOnce), maxWait: quickTimeout, timeout: min(timeout, quickTimeout)}
	search := &limiter{kind: "searches", slots: make(chan struct{}, searches), maxWait: searchMaxWait, timeout: timeout}

	mux := http.NewServeMux()
	for _, route := range api.Routes() {
		limit := quick
		if route.Search {
			limit = search
		}
		mux.Handle("/api/v1/"+route.Name, endpoint(route, limit, opts.Threads))
	}
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		refuse(w, notFound, "there is no endpoint %s", r.URL.Path)
	})
	mux.Handle("/", pageHandler())
	return guard(opts.Host, mux)
}
