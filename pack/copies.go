package pack

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// Copies is how many times a piece is used. The zero value is exactly once.
type Copies struct {
	extraMin, extraMax int // beyond one
}

// Exactly returns n copies.
func Exactly(n int) Copies { return Between(n, n) }

// Between returns from least to most copies.
func Between(least, most int) Copies { return Copies{least - 1, most - 1} }

// AtLeast returns n or more copies. AtLeast(0) is any number.
func AtLeast(n int) Copies { return Between(n, cover.Unlimited) }

// Min returns the fewest copies.
func (c Copies) Min() int { return c.extraMin + 1 }

// Max returns the most copies, and whether there is such a limit at all.
func (c Copies) Max() (most int, limited bool) {
	return c.extraMax + 1, c.extraMax+1 != cover.Unlimited
}

// String returns the copies as [ParseCopies] reads them.
func (c Copies) String() string {
	switch most, limited := c.Max(); {
	case !limited && c.Min() == 0:
		return "any"
	case !limited:
		return fmt.Sprintf("%d+", c.Min())
	case most == c.Min():
		return strconv.Itoa(most)
	default:
		return fmt.Sprintf("%d-%d", c.Min(), most)
	}
}

// MarshalText returns the copies as [ParseCopies] reads them.
func (c Copies) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText sets c to what [ParseCopies] reads.
func (c *Copies) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCopies(string(text))
	return err
}

// ParseCopies reads "2", "0-3", "1+" or "any".
func ParseCopies(text string) (Copies, error) {
	if strings.EqualFold(text, "any") {
		return AtLeast(0), nil
	}
	ok := true
	number := func(digits string) int {
		n, err := strconv.Atoi(digits)
		ok = ok && err == nil && n <= MaxCopies
		return n
	}
	var copies Copies
	switch from, to, ranged := strings.Cut(text, "-"); {
	case strings.HasSuffix(text, "+"):
		copies = AtLeast(number(strings.TrimSuffix(text, "+")))
	case ranged && from != "":
		copies = Between(number(from), number(to))
	default:
		copies = Exactly(number(text))
	}
	if !ok {
		return Copies{}, errors.New("a count is a number up to a billion, a range such as 0-3 or 1+, or any")
	}
	return copies, copies.validate()
}

func (c Copies) validate() error {
	switch most, limited := c.Max(); {
	case c.Min() < 0 || most < 0:
		return fmt.Errorf("the count %d is negative; use 0 or more", min(c.Min(), most))
	case c.Min() > MaxCopies || limited && most > MaxCopies:
		return fmt.Errorf("the count is %v, but the limit is %d", c, MaxCopies)
	case c.Min() > most:
		return fmt.Errorf("the count runs from %d down to %d; put the smaller number first", c.Min(), most)
	}
	return nil
}
