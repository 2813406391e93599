package web

import (
	"context"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/api"
)

// A lane bounds how many requests of a kind run at once, and for how long.
// Searches have a lane of their own, so that checks never queue behind them.
type lane struct {
	name     string
	slots    chan struct{}
	patience time.Duration // how long a request waits for a slot
	timeout  time.Duration // how long it may then run
}

func newLane(name string, slots int, patience, timeout time.Duration) *lane {
	return &lane{name: name, slots: make(chan struct{}, slots), patience: patience, timeout: timeout}
}

// run calls work once a slot is free, with a context that ends on time.
func (l *lane) run(ctx context.Context, work func(context.Context) (any, error)) (any, error) {
	select {
	case l.slots <- struct{}{}:
		defer func() { <-l.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(l.patience):
		return nil, api.Fail(busy, "the server is busy with other %s (its limit is %d at once): try again when one ends", l.name, cap(l.slots))
	}
	ctx, cancel := context.WithTimeout(ctx, l.timeout)
	defer cancel()
	return work(ctx)
}
