package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

// A failure is an error as the API sends it.
type failure struct {
	status  int
	Message string `json:"error"`
	Code    string `json:"code"`
	Path    string `json:"path,omitempty"` // of the level that could not be checked
	// Choices are the values of "solid" that would work, for the code "no-solid".
	Choices []string `json:"choices,omitempty"`
}

func (f *failure) Error() string { return f.Message }

// asFailure gives an error its status. The library does no I/O here, so an error
// of its own is always about the request.
func asFailure(err error) *failure {
	if known, ok := errors.AsType[*failure](err); ok {
		wrapped := *known
		wrapped.Message = err.Error()
		return &wrapped
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return stopped("stopped at the server's time limit, before the answer")
	case errors.Is(err, context.Canceled):
		return stopped("the server is shutting down")
	}
	return &failure{status: http.StatusUnprocessableEntity, Code: "invalid", Message: err.Error()}
}

func stopped(message string) *failure {
	return &failure{status: http.StatusServiceUnavailable, Code: "stopped", Message: message}
}

func refuse(w http.ResponseWriter, status int, code, format string, args ...any) {
	(&reply{w: w}).send(status, &failure{Code: code, Message: fmt.Sprintf(format, args...)})
}
