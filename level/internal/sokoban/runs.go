package sokoban

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// A line in run-length form is a series of runs. A run is a character or a
// bracketed group, with a count before it if it repeats; "|" ends a row.
//
//	3#|#2(-$)#    is    ###
//	                    #-$-$#
const (
	digits    = "0123456789"
	rowEnd    = '|'
	runSyntax = digits + "()|"

	maxGroupDepth = 32
	// huge stands for any count or length that is past the limits.
	huge = 1 << 31
	// strayCell stands in a row for a character outside ASCII.
	strayCell = '?'
)

func isDigit(char byte) bool { return '0' <= char && char <= '9' }

// A run repeats a character, or the runs of a group.
type run struct {
	count  int64
	offset int // of the character, or of the group's bracket
	char   byte
	group  []run
	once   extent // of one repetition
}

// An extent counts characters, and the row ends among them.
type extent struct{ length, rowEnds int64 }

func (e extent) plus(other extent, times int64) extent {
	return extent{min(e.length+other.length*times, huge), min(e.rowEnds+other.rowEnds*times, huge)}
}

func extentOf(runs []run) (total extent) {
	for _, r := range runs {
		total = total.plus(r.once, r.count)
	}
	return total
}

// A runError is a fault in the run-length form, at a byte offset of its line.
type runError struct {
	offset  int
	message string
	tooDeep bool
}

// A runParser reads the runs of one line.
type runParser struct {
	text   string
	offset int
}

func parseRuns(text string) ([]run, *runError) {
	p := runParser{text: text}
	runs, err := p.series(0)
	if err == nil && p.offset < len(text) {
		return nil, &runError{offset: p.offset, message: "this bracket closes no group"}
	}
	return runs, err
}

// series reads runs up to a closing bracket or the line's end.
func (p *runParser) series(depth int) (runs []run, err *runError) {
	for p.offset < len(p.text) && p.text[p.offset] != ')' {
		r, err := p.run(depth)
		if err != nil {
			return nil, err
		}
		runs = append(runs, r)
	}
	return runs, nil
}

func (p *runParser) run(depth int) (r run, err *runError) {
	start := p.offset
	for ; p.offset < len(p.text) && isDigit(p.text[p.offset]); p.offset++ {
		r.count = min(10*r.count+int64(p.text[p.offset]-'0'), huge)
	}
	switch {
	case p.offset == start:
		r.count = 1
	case r.count == 0:
		return r, &runError{offset: start, message: "a count is at least 1"}
	case p.offset == len(p.text) || p.text[p.offset] == ')':
		return r, &runError{offset: start, message: "this count has nothing after it to repeat"}
	}
	char, size := utf8.DecodeRuneInString(p.text[p.offset:])
	r.offset = p.offset
	r.char = cellOf(char)
	r.once.length = 1
	p.offset += size
	switch {
	case char == rowEnd:
		r.once.rowEnds = 1
	case char == '(' && depth == maxGroupDepth:
		return r, &runError{offset: r.offset, tooDeep: true}
	case char == '(':
		r.group, err = p.series(depth + 1)
		if err != nil {
			return r, err
		}
		if p.offset == len(p.text) || r.group == nil {
			return r, &runError{offset: r.offset, message: "this group is empty or never closed"}
		}
		r.once = extentOf(r.group)
		p.offset++
	}
	return r, nil
}

func cellOf(char rune) byte {
	if char >= utf8.RuneSelf {
		return strayCell
	}
	return byte(char)
}

// expand appends the characters that the runs stand for.
func expand(cells []byte, runs []run) []byte {
	for _, r := range runs {
		start := len(cells)
		if r.group != nil {
			cells = expand(cells, r.group)
		} else {
			cells = append(cells, r.char)
		}
		if r.count > 1 {
			cells = append(cells, bytes.Repeat(cells[start:], int(r.count-1))...)
		}
	}
	return cells
}

// origin returns the offset of the character that expands to the one at index.
func origin(runs []run, index int64) int {
	for _, r := range runs {
		length := r.once.length * r.count
		switch {
		case index >= length:
			index -= length
		case r.group != nil:
			return origin(r.group, index%r.once.length)
		default:
			return r.offset
		}
	}
	return 0
}

func isEncoded(text string) bool { return strings.ContainsAny(text, runSyntax) }
