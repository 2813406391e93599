package web

import (
	"context"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/api"
)

// A limiter bounds how many requests of a kind run at once, and for how long.
// Searches have a limiter of their own, so that checks never queue behind them.
type limiter struct {
	kind    string // in the plural, for messages
	slots   chan struct{}
	maxWait time.Duration // for a slot
	timeout time.Duration // of the work, once it has a slot
}

// run calls work once a slot is free, with a context that ends on time.
func (l *limiter) run(ctx context.Context, work func(context.Context) (any, error)) (any, error) {
	select {
	case l.slots <- struct{}{}:
		defer func() { <-l.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(l.maxWait):
		return nil, api.Fail(busy, "the server is busy with other %s (its limit is %d at once): try again when one ends", l.kind, cap(l.slots))
	}
	ctx, cancel := context.WithTimeout(ctx, l.timeout)
	defer cancel()
	return work(ctx)
}
