// Package browser drives a headless Chromium or Firefox as a user would, for the
// page's tests and benchmarks.
package browser

import (
	"errors"
	"os"
	"os/exec"
	"time"
)

// timeLimit is long, since it only ever passes when something is wrong.
const timeLimit = 2 * time.Minute

// ErrNotFound is the error of starting a browser that is not installed.
var ErrNotFound = errors.New("browser not found")

// A Browser is a running browser with a new profile.
type Browser interface {
	// Open returns a blank window. It may have shown other pages before.
	Open() (Window, error)
	Close()
}

// A Window shows one page.
type Window interface {
	// Navigate and Reload return once the page has loaded.
	Navigate(url string) error
	Reload() error
	// Evaluate runs JavaScript that yields a string, or a promise of one.
	Evaluate(script string) (string, error)
	// Mouse and Touch act at a point of the viewport, in CSS pixels.
	Mouse(phase Phase, button Button, x, y float64) error
	Touch(phase Phase, x, y float64) error
	// Type presses and releases a key while it holds the modifiers.
	Type(key Key, modifiers ...Key) error
	Resize(screen Screen) error
	// Screenshot returns the viewport as a PNG file.
	Screenshot() ([]byte, error)
	// Close returns what the page wrote to the console.
	Close() (console []string)
}

// A Dropper is a window on which files and folders can be dropped from the disk.
// Only Chromium's are.
type Dropper interface {
	Drop(paths ...string) error
}

// A Screen is a size of viewport. A phone's also takes touch.
type Screen struct {
	Width, Height int
	Phone         bool
}

// A Phase is what a pointer does.
type Phase int

// The phases of a pointer.
const (
	Down Phase = iota
	Move
	Up
)

// A Button is a mouse button, numbered as in the DOM.
type Button int

// The buttons of a mouse.
const (
	Left Button = iota
	Middle
	Right
)

// A Key is one character, which may be one of WebDriver's codes below.
type Key = string

// The keys that type nothing.
const (
	Backspace  Key = "\ue003"
	Tab        Key = "\ue004"
	Enter      Key = "\ue006"
	Shift      Key = "\ue008"
	Control    Key = "\ue009"
	Escape     Key = "\ue00c"
	End        Key = "\ue010"
	Home       Key = "\ue011"
	ArrowLeft  Key = "\ue012"
	ArrowUp    Key = "\ue013"
	ArrowRight Key = "\ue014"
	ArrowDown  Key = "\ue015"
	Delete     Key = "\ue017"
)

// findProgram returns the program that the variable names, or else the first of
// the names that is on PATH.
func findProgram(variable string, names ...string) (string, error) {
	for _, name := range append([]string{os.Getenv(variable)}, names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.Join(ErrNotFound, errors.New("put "+names[0]+" on PATH, or its path in "+variable))
}
