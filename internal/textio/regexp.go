package textio

import (
	"regexp"
	"sync"
)

// LazyRegexp compiles a pattern when it is first used, to keep start-up quick.
func LazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
