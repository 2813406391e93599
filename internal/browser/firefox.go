package browser

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/websocket"
)

type object = map[string]any

// firefox speaks WebDriver BiDi, one command at a time. Only one of its windows
// can have the focus, so Open waits until the window before is closed.
type firefox struct {
	process *exec.Cmd
	profile string
	socket  *websocket.Conn
	inUse   sync.Mutex
	console []string
}

// The origin that the socket claims, and that Firefox is told to let in.
const socketOrigin = "http://127.0.0.1"

// StartFirefox starts Firefox, from GRIDKIT_FIREFOX or PATH.
func StartFirefox() (Browser, error) {
	program, err := findProgram("GRIDKIT_FIREFOX", "firefox", "firefox-esr")
	if err != nil {
		return nil, err
	}
	profile, err := os.MkdirTemp("", "gridkit-firefox")
	if err != nil {
		return nil, err
	}
	f := &firefox{profile: profile}
	f.process = exec.Command(program, "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port", "0", "--remote-allow-origins", socketOrigin)
	f.process.Env = append(os.Environ(), "HOME="+profile)
	if err := f.connect(); err != nil {
		f.Close()
		return nil, fmt.Errorf("%s: %w", program, err)
	}
	return f, nil
}

func (f *firefox) connect() error {
	log, err := f.process.StderrPipe()
	if err != nil {
		return err
	}
	if err := f.process.Start(); err != nil {
		return err
	}
	address, err := awaitAddress(log)
	if err != nil {
		return err
	}
	go func() { _, _ = io.Copy(io.Discard, log) }() // or Firefox would block on its log

	f.socket, err = websocket.Dial(address+"/session", "", socketOrigin)
	if err != nil {
		return err
	}
	if err := f.call("session.new", object{"capabilities": object{}}, nil); err != nil {
		return err
	}
	return f.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil)
}

func awaitAddress(log io.Reader) (string, error) {
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); found {
			return address, nil
		}
	}
	return "", errors.New("it ended before it listened")
}

// call sends a command and waits for its result. Console entries arrive in between.
func (f *firefox) call(method string, params object, result any) error {
	if err := f.socket.SetDeadline(time.Now().Add(timeLimit)); err != nil {
		return err
	}
	if err := websocket.JSON.Send(f.socket, object{"id": 1, "method": method, "params": params}); err != nil {
		return err
	}
	for {
		var message struct {
			Type, Message string
			Params        struct{ Text string }
			Result        json.RawMessage
		}
		if err := websocket.JSON.Receive(f.socket, &message); err != nil {
			return err
		}
		switch {
		case message.Type == "event":
			f.console = append(f.console, message.Params.Text)
		case message.Type == "error":
			return fmt.Errorf("%s: %s", method, message.Message)
		case result == nil:
			return nil
		default:
			return json.Unmarshal(message.Result, result)
		}
	}
}

func (f *firefox) Close() {
	if f.process.Process != nil {
		if f.socket == nil || f.call("browser.close", object{}, nil) != nil {
			_ = f.process.Process.Kill()
		}
		_ = f.process.Wait()
	}
	_ = os.RemoveAll(f.profile)
}

type firefoxWindow struct {
	browser *firefox
	context string
}

func (f *firefox) Open() (Window, error) {
	f.inUse.Lock()
	var created struct{ Context string }
	if err := f.call("browsingContext.create", object{"type": "tab"}, &created); err != nil {
		f.inUse.Unlock()
		return nil, err
	}
	return firefoxWindow{browser: f, context: created.Context}, nil
}

func (w firefoxWindow) do(method string, params object) error {
	params["context"] = w.context
	return w.browser.call(method, params, nil)
}

func (w firefoxWindow) Close() []string {
	defer w.browser.inUse.Unlock()
	_ = w.do("browsingContext.close", object{}) // if this fails, it closes with the browser
	console := w.browser.console
	w.browser.console = nil
	return console
}

func (w firefoxWindow) Navigate(url string) error {
	return w.do("browsingContext.navigate", object{"url": url, "wait": "complete"})
}

func (w firefoxWindow) Reload() error {
	return w.do("browsingContext.reload", object{"wait": "complete"})
}

func (w firefoxWindow) Evaluate(script string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	params := object{"expression": script, "target": object{"context": w.context}, "awaitPromise": true}
	if err := w.browser.call("script.evaluate", params, &outcome); err != nil {
		return "", err
	}
	if outcome.ExceptionDetails != nil {
		return "", errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, nil
}

func (w firefoxWindow) Screenshot() ([]byte, error) {
	var shot struct{ Data []byte }
	err := w.browser.call("browsingContext.captureScreenshot", object{"context": w.context}, &shot)
	return shot.Data, err
}

func (w firefoxWindow) Resize(screen Screen) error {
	return w.do("browsingContext.setViewport", object{"viewport": object{"width": screen.Width, "height": screen.Height}})
}

func (w firefoxWindow) Mouse(phase Phase, button Button, x, y float64) error {
	return w.point("mouse", phase, button, x, y)
}

func (w firefoxWindow) Touch(phase Phase, x, y float64) error {
	return w.point("touch", phase, Left, x, y)
}

func (w firefoxWindow) point(device string, phase Phase, button Button, x, y float64) error {
	actions := []object{{"type": "pointerMove", "x": x, "y": y}}
	if phase == Down {
		actions = append(actions, object{"type": "pointerDown", "button": button})
	}
	if phase == Up {
		actions = append(actions, object{"type": "pointerUp", "button": button})
	}
	source := object{"type": "pointer", "id": device, "parameters": object{"pointerType": device}, "actions": actions}
	return w.do("input.performActions", object{"actions": []object{source}})
}

func (w firefoxWindow) Type(key Key, modifiers ...Key) error {
	var actions []object
	for _, change := range []string{"keyDown", "keyUp"} {
		for _, modifier := range modifiers {
			actions = append(actions, object{"type": change, "value": modifier})
		}
		actions = append(actions, object{"type": change, "value": key})
	}
	return w.do("input.performActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}
