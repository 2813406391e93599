package api

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridkit/gridkit/help"
)

// A Code tells a client what kind of [Failure] it has.
type Code string

// The codes of the routes. A transport adds its own.
const (
	Malformed   Code = "malformed"    // the request is not the JSON that the route takes
	TooLarge    Code = "too-large"    // it is past a limit
	Invalid     Code = "invalid"      // a value is not allowed, or a file cannot be read
	MissingFile Code = "missing-file" // a level refers to a file that was not sent
	NoSolid     Code = "no-solid"     // a level's walls are not known
	Stopped     Code = "stopped"      // a search ended with nothing to show
)

// A Failure is an error as the API sends it.
type Failure struct {
	Message string `json:"error"`
	Code    Code   `json:"code"`
	// Phrase is Message again, if that mentions a setting.
	Phrase Phrase `json:"phrase,omitempty"`
	// Path names the level that could not be checked.
	Path string `json:"path,omitempty"`
	// Choices are the values of "solid" that would work, for [NoSolid].
	Choices []string `json:"choices,omitempty"`
}

// Fail returns a failure whose message is formatted as by [fmt.Sprintf].
func Fail(code Code, format string, args ...any) *Failure {
	return &Failure{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (f *Failure) Error() string { return f.Message }

// AsFailure gives an error its code. The libraries do no I/O here, so an error of
// theirs is always about the request.
func AsFailure(err error) *Failure {
	failure := Failure{Code: Invalid}
	known, isKnown := errors.AsType[*Failure](err)
	switch {
	case isKnown:
		failure = *known
	case errors.Is(err, context.DeadlineExceeded):
		return stopped("stopped at the server's time limit, before the answer")
	case errors.Is(err, context.Canceled):
		return stopped("the server is shutting down")
	}
	failure.Message = help.Word(err, asField)
	if failure.Phrase == nil {
		failure.Phrase = newPhrase(func(wording help.Wording) string { return help.Word(err, wording) })
	}
	return &failure
}

func stopped(message string) *Failure { return Fail(Stopped, "%s", message) }

func tooLarge(format string, args ...any) error { return Fail(TooLarge, format, args...) }
