package trial

import (
	"fmt"
	"regexp"
	"strings"
)

// A Verdict says whether the program treated one map correctly.
type Verdict string

// The verdicts. All but Correct are mistakes.
const (
	Correct     Verdict = "correct"
	WrongAccept Verdict = "wrong-accept"  // it accepted a broken map
	WrongReject Verdict = "wrong-reject"  // it rejected a good map
	Crash       Verdict = "crash"         // a signal ended it, or a sanitizer did
	NoErrorLine Verdict = "no-error-line" // it rejected a broken map without the line "Error"
	ZeroStatus  Verdict = "zero-status"   // it wrote "Error" for a broken map, but exited with status 0
)

// An ending is what one run of the program did.
type ending struct {
	running        bool   // it reached the time limit
	crash          string // what killed it, if anything did
	status         int
	stdout, stderr string
}

// judge returns the verdict on a run, and says what the program did.
func judge(good bool, end ending) (Verdict, string) {
	complained := hasErrorLine(end.stderr)
	exited := fmt.Sprintf("exited with status %d", end.status)
	accepted, rejected := WrongAccept, Correct
	if good {
		accepted, rejected = Correct, WrongReject
	}
	switch {
	case strings.Contains(end.stderr, "ERROR: AddressSanitizer"):
		return Crash, "was stopped by AddressSanitizer"
	case end.running:
		return accepted, "was still running at the time limit"
	case end.crash != "":
		return Crash, "crashed: " + end.crash
	case end.status == 0 && !complained && !hasErrorLine(end.stdout):
		return accepted, exited
	case end.status == 0 && !good && complained:
		return ZeroStatus, `wrote "Error" but ` + exited
	case good || complained:
		return rejected, exited
	case hasErrorLine(end.stdout):
		return NoErrorLine, exited + `, and wrote "Error" to standard output, not standard error`
	}
	return NoErrorLine, exited + `, without the line "Error" on standard error`
}

// hasErrorLine reports whether the output has the word Error on a line of its own.
func hasErrorLine(output string) bool {
	output = "\n" + output
	return strings.Contains(output, "\nError\n") || strings.Contains(output, "\nError\r\n")
}

// withoutColors removes the escape sequences with which programs colour their messages.
func withoutColors(output string) string {
	return regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(output, "")
}
