// Package help holds advice that mentions an option, in a form that each front
// end can word for its own users.
//
// A library does not know whether its caller has flags, a configuration file or
// a form. So a message keeps each option that it mentions as a [Setting], and the
// caller supplies a [Wording]: a command line says "--start", and a page says
// "the Start field".
package help

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Setting is an option that a message mentions.
type Setting struct {
	Name  string `json:"name"`            // in lower case, with hyphens between words
	Value string `json:"value,omitempty"` // a value to give it, if the message suggests one
}

// Option returns the setting with this name and no value.
func Option(name string) Setting { return Setting{Name: name} }

// Set returns the setting with this name and value.
func Set(name string, value any) Setting { return Setting{Name: name, Value: fmt.Sprint(value)} }

// String words the setting for a caller that has no wording of its own.
func (s Setting) String() string {
	if s.Value == "" {
		return fmt.Sprintf("the option %q", s.Name)
	}
	return fmt.Sprintf("the option %q set to %s", s.Name, s.Value)
}

// A Wording names a setting as one front end's users know it.
type Wording func(Setting) string

// A Message is a sentence that may mention settings. The zero value is empty.
type Message struct {
	format string
	args   []any
}

// Textf returns a message formatted as by [fmt.Sprintf]. An argument that is a
// [Setting] or a Message is worded later, and takes the verb %v.
func Textf(format string, args ...any) Message {
	return Message{format: format, args: args}
}

// IsZero reports whether the message is empty.
func (m Message) IsZero() bool { return m.format == "" }

// String returns the message with each setting in its default wording.
func (m Message) String() string { return m.Word(Setting.String) }

// Word returns the message with each setting named by wording.
func (m Message) Word(wording Wording) string {
	args := slices.Clone(m.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Setting:
			args[i] = wording(arg)
		case Message:
			args[i] = arg.Word(wording)
		case error:
			args[i] = errors.New(Word(arg, wording))
		}
	}
	// Errorf, unlike Sprintf, knows the %w of an Error's format.
	return fmt.Errorf(m.format, args...).Error()
}

// An Error is an error whose message may mention settings.
type Error struct {
	Message Message
}

// Errorf is [fmt.Errorf] for a message that may mention settings, as in [Textf].
func Errorf(format string, args ...any) error {
	return &Error{Message: Message{format: format, args: args}}
}

func (e *Error) Error() string { return e.Message.String() }

// Unwrap returns the errors that the format wraps with %w.
func (e *Error) Unwrap() error {
	return fmt.Errorf(e.Message.format, e.Message.args...)
}

// Word returns the text of err, with the settings of an [Error] in its chain
// named by wording. What other errors have put around that one stays.
func Word(err error, wording Wording) string {
	inner, found := errors.AsType[*Error](err)
	if !found {
		return err.Error()
	}
	return strings.Replace(err.Error(), inner.Error(), inner.Message.Word(wording), 1)
}
