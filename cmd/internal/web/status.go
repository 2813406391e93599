package web

import (
	"net/http"

	"github.com/gridkit/gridkit/cmd/internal/api"
)

// The failures that only a server has.
const (
	forbidden   api.Code = "forbidden"
	notFound    api.Code = "not-found"
	wrongMethod api.Code = "method"
	busy        api.Code = "busy"
)

func statusOf(code api.Code) int {
	switch code {
	case api.Malformed:
		return http.StatusBadRequest
	case forbidden:
		return http.StatusForbidden
	case notFound:
		return http.StatusNotFound
	case wrongMethod:
		return http.StatusMethodNotAllowed
	case api.TooLarge:
		return http.StatusRequestEntityTooLarge
	case busy:
		return http.StatusTooManyRequests
	case api.Stopped:
		return http.StatusServiceUnavailable
	default:
		return http.StatusUnprocessableEntity
	}
}

func refuse(w http.ResponseWriter, code api.Code, format string, args ...any) {
	out := &reply{w: w}
	out.finish(nil, api.Fail(code, format, args...))
}
