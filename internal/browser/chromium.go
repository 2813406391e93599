package browser

import (
	"context"
	"os"
	"sync"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const maxSpareWindows = 16

type chromium struct {
	ctx  context.Context
	stop func()
	// spare holds windows that were closed. A new one costs more than a page does.
	spare chan *chromiumWindow
}

// StartChromium starts Chromium or Chrome, from GRIDKIT_BROWSER or PATH. It prefers
// the headless shell, which spends no time on toolbars that nobody sees.
func StartChromium() (Browser, error) {
	program, err := findProgram("GRIDKIT_BROWSER", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], // headless, with a new profile and no background traffic
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.Flag("force-prefers-reduced-motion", true), // without a GPU, each frame of a spinner is costly
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it does not start as root otherwise
		chromedp.WSURLReadTimeout(timeLimit),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopBrowser := chromedp.NewContext(allocator)
	started := &chromium{ctx: ctx, stop: func() { stopBrowser(); stopAllocator() }, spare: make(chan *chromiumWindow, maxSpareWindows)}
	if err := chromedp.Do(ctx); err != nil {
		started.Close()
		return nil, err
	}
	return started, nil
}

func (c *chromium) Close() { c.stop() }

type chromiumWindow struct {
	ctx     context.Context
	close   func()
	pressed bool // whether a mouse button is down
	spare   chan<- *chromiumWindow

	mu      sync.Mutex
	console []string
}

func (c *chromium) Open() (Window, error) {
	select {
	case w := <-c.spare:
		return w, nil
	default:
	}
	ctx, closeWindow := chromedp.NewContext(c.ctx)
	w := &chromiumWindow{ctx: ctx, close: closeWindow, spare: c.spare}
	if err := chromedp.Do(ctx); err != nil { // the window lives as long as the context that opens it
		return nil, err
	}
	console := chromedp.Console(ctx)
	go func() {
		for message, err := range console {
			if err == nil && message.Type != chromedp.ConsoleDebug {
				w.mu.Lock()
				w.console = append(w.console, message.Text)
				w.mu.Unlock()
			}
		}
	}()
	// Each of several windows must think that it has the focus.
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return w, err
}

func (w *chromiumWindow) Close() []string {
	err := w.Navigate("about:blank")
	w.mu.Lock()
	defer w.mu.Unlock()
	console := w.console
	w.console = nil
	w.pressed = false
	if err != nil {
		w.close()
		return console
	}
	select {
	case w.spare <- w:
	default:
		w.close()
	}
	return console
}

func run[T any](w *chromiumWindow, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(w.ctx, timeLimit)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (w *chromiumWindow) do(action chromedp.Action[chromedp.Void]) error {
	_, err := run(w, action)
	return err
}

func (w *chromiumWindow) Navigate(url string) error { return w.do(chromedp.Navigate(url)) }

func (w *chromiumWindow) Reload() error { return w.do(chromedp.Reload()) }

func (w *chromiumWindow) Evaluate(script string) (string, error) {
	return run(w, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

func (w *chromiumWindow) Screenshot() ([]byte, error) { return run(w, chromedp.CaptureScreenshot()) }

func (w *chromiumWindow) Resize(screen Screen) error {
	var options []chromedp.EmulateViewportOption
	if screen.Phone {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	return w.do(chromedp.EmulateViewport(int64(screen.Width), int64(screen.Height), options...))
}

func (w *chromiumWindow) Mouse(phase Phase, button Button, x, y float64) error {
	held := [...]chromedp.MouseOption{Left: chromedp.ButtonLeft, Middle: chromedp.ButtonMiddle, Right: chromedp.ButtonRight}[button]
	switch phase {
	case Down:
		w.pressed = true
		return w.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, held, chromedp.ClickCount(1)))
	case Up:
		w.pressed = false
		return w.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x, y, held, chromedp.ClickCount(1)))
	default:
		if !w.pressed {
			held = chromedp.ButtonNone
		}
		return w.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y, held))
	}
}

func (w *chromiumWindow) Touch(phase Phase, x, y float64) error {
	event := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}
	if phase == Down {
		event.Type = input.DispatchTouchEventTypeTouchStart
	}
	if phase == Up {
		event.Type = input.DispatchTouchEventTypeTouchEnd
		event.TouchPoints = []*input.TouchPoint{}
	}
	_, err := chromedp.Call(w.ctx, input.DispatchTouchEvent, event)
	return err
}

func (w *chromiumWindow) Type(key Key, modifiers ...Key) error {
	names := map[Key]string{
		Backspace: kb.Backspace, Tab: kb.Tab, Enter: kb.Enter, Escape: kb.Escape, End: kb.End, Home: kb.Home, Delete: kb.Delete,
		ArrowLeft: kb.ArrowLeft, ArrowUp: kb.ArrowUp, ArrowRight: kb.ArrowRight, ArrowDown: kb.ArrowDown,
	}
	if name, isNamed := names[key]; isNamed {
		key = name
	}
	var held chromedp.Modifier
	for _, modifier := range modifiers {
		held |= map[Key]chromedp.Modifier{Shift: chromedp.ModifierShift, Control: chromedp.ModifierCtrl}[modifier]
	}
	events := kb.Encode([]rune(key)[0])
	down, up := events[0], events[len(events)-1]
	// A separate char event would type its text even if the page takes the key.
	if len(events) == 3 && held&chromedp.ModifierCtrl == 0 {
		down.Text = events[1].Text
	}
	for _, event := range []*input.DispatchKeyEventParams{down, up} {
		event.Modifiers |= int64(held)
		if _, err := chromedp.Call(w.ctx, input.DispatchKeyEvent, *event); err != nil {
			return err
		}
	}
	return nil
}

func (w *chromiumWindow) Drop(paths ...string) error {
	const copying = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: copying}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "dragOver", "drop"} {
		// A hand is slow enough for the page to answer each step, perhaps with a new drop target.
		if _, err := w.Evaluate(`new Promise((done) => requestAnimationFrame(() => done("")))`); err != nil {
			return err
		}
		event := input.DispatchDragEventParams{Type: step, X: 100, Y: 200, Data: data}
		if _, err := chromedp.Call(w.ctx, input.DispatchDragEvent, event); err != nil {
			return err
		}
	}
	return nil
}
