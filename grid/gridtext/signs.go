package gridtext

import "bytes"

// signs are the usual cells that can be nothing else: no part of a word, a number,
// a separator or a piece of code.
const signs = "*.#"

// surveySigns is a faster surveyInFull for a head of nothing but signs and line
// ends, of which only the frequencies are needed. It reports whether head is one.
func (f *form) surveySigns(head []byte, complete bool) bool {
	cells := f.countSigns(head)
	lineEnds := bytes.Count(head, []byte("\n"))
	if cells+lineEnds < len(head) {
		return false
	}
	if !complete {
		head = withoutCutLine(head)
	}
	if !complete || lineEnds >= sampleLines {
		cells = f.countSigns(firstRows(head, sampleLines))
	}
	f.lettered = cells == 0
	return true
}

// countSigns sets the frequency of each sign, and returns their total.
func (f *form) countSigns(text []byte) (total int) {
	for _, sign := range []byte(signs) {
		count := bytes.Count(text, []byte{sign})
		f.frequency[sign] = int32(count)
		total += count
	}
	return total
}

// firstRows cuts a text after this many lines that are not empty.
func firstRows(text []byte, rows int) []byte {
	end := 0
	for line := range bytes.Lines(text) {
		if rows == 0 {
			break
		}
		end += len(line)
		if line[0] != '\n' {
			rows--
		}
	}
	return text[:end]
}
