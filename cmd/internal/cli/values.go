package cli

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"time"

	"github.com/gridkit/gridkit/internal/textio"
)

func parseCell(text string) (image.Point, error) {
	cell, ok := textio.ParsePair(text, ",")
	if !ok {
		return cell, errors.New("a cell is X,Y, from 0,0 at the top left")
	}
	return cell, nil
}

// parseSize leaves the upper limit to the job, which knows its own.
func parseSize(text string) (image.Point, error) {
	size, ok := textio.ParsePair(text, "x")
	if !ok || size.X < 1 || size.Y < 1 {
		return size, errors.New("a size is WxH, from 1x1 up")
	}
	return size, nil
}

const maxThreads = 1024

func parseThreads(text string) (int, error) {
	threads, err := strconv.Atoi(text)
	if err != nil || threads < 0 || threads > maxThreads {
		return 0, fmt.Errorf("use 1 to %d, or 0 for all cores", maxThreads)
	}
	return threads, nil
}

// parseDuration takes a bare number as seconds.
func parseDuration(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return 0, errors.New("use a time such as 500ms, 30s or 2h")
	}
	return duration, nil
}

// optional returns parse for a setting in which nil means "not given".
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}
}

var parseCount = optional(parseBetween(0, math.MaxInt32))

// parseBetween returns a parser of the whole numbers from least to most.
func parseBetween(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		number, err := strconv.Atoi(text)
		if err != nil || number < least || number > most {
			return 0, fmt.Errorf("use a whole number from %d to %d", least, most)
		}
		return number, nil
	}
}
