package main

import "fmt"

// A failure ends the run, since a table with a wrong or missing figure is of no use.
// It travels to main as a panic, so that servers and browsers are stopped on the way.
// Only main's goroutine may raise one.
type failure struct{ error }

func failf(format string, args ...any) { panic(failure{fmt.Errorf(format, args...)}) }

// require fails on an error.
func require(err error) {
	if err != nil {
		panic(failure{err})
	}
}

// must is require for a call that also returns a value.
func must[T any](value T, err error) T {
	require(err)
	return value
}

// during, when deferred, puts what was being measured before any failure.
func during(what string) {
	switch raised := recover().(type) {
	case nil:
	case failure:
		failf("%s: %w", what, raised)
	default:
		panic(raised)
	}
}
