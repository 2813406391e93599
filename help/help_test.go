package help_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/help"
)

func asFlag(s help.Setting) string { return strings.TrimSpace("--" + s.Name + " " + s.Value) }

func Example() {
	advice := help.Textf("accept it with %v", help.Set("floor", 2))
	fmt.Println(advice)
	fmt.Println(advice.Word(func(s help.Setting) string { return "--" + s.Name + " " + s.Value }))
	// Output:
	// accept it with the option "floor" set to 2
	// accept it with --floor 2
}

func TestWordReachesThroughWrappers(t *testing.T) {
	inner := help.Errorf("%w: give %v", io.ErrUnexpectedEOF, help.Option("size"))
	outer := help.Errorf("%v: %w", help.Set("board", "100%d"), fmt.Errorf("line 3: %w", inner))
	err := fmt.Errorf("a.txt: %w", outer)

	if got, want := help.Word(err, asFlag), "a.txt: --board 100%d: line 3: unexpected EOF: give --size"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Error("the cause is lost")
	}
	if got := help.Word(io.EOF, asFlag); got != "EOF" {
		t.Errorf("a plain error became %q", got)
	}
}

func TestNestedMessagesAreWorded(t *testing.T) {
	message := help.Textf("use %v, or %v", help.Option("a"), help.Textf("else %v", help.Set("b", 1)))
	if got, want := message.Word(asFlag), "use --a, or else --b 1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if message.IsZero() || !(help.Message{}).IsZero() {
		t.Error("only the zero value is empty")
	}
}
