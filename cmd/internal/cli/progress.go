package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
)

// stoppable returns a context that ends at Ctrl-C, or after timeout unless that
// is 0. It is for work that has something to say or undo when stopped: call it
// after reading the input. Outside it, and the second time, Ctrl-C simply ends
// the process.
func stoppable(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	if timeout == 0 {
		return ctx, stop
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	return ctx, func() { cancel(); stop() }
}

// A progress is a bar with an estimate on standard error. It shows only on a
// terminal, and only once the work has taken a noticeable time.
type progress struct {
	bar   *progressbar.ProgressBar
	start time.Time
}

const progressSteps = 1_000_000

func (con *console) newProgress() *progress {
	if !isTerminal(con.stderr) {
		return &progress{}
	}
	return &progress{start: time.Now(), bar: progressbar.NewOptions(progressSteps,
		progressbar.OptionSetWriter(con.stderr),
		progressbar.OptionSetWidth(24),
		progressbar.OptionThrottle(100*time.Millisecond),
	)}
}

// update shows the share done, from 0 to 1, after a few words on the result so
// far. Any goroutine may call it.
func (p *progress) update(share float64, words string) {
	if p.bar != nil && time.Since(p.start) > 300*time.Millisecond {
		p.bar.Describe(words)
		// A full bar would stay on the screen. One that cannot be drawn harms no result.
		_ = p.bar.Set(min(int(share*progressSteps), progressSteps-1))
	}
}

// clear removes the bar, so that a result can be printed.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
