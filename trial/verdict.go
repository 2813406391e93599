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
	NoMessage   Verdict = "no-message"    // it wrote the line "Error", but no message after it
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
	complained, explained := end.complaint()
	exited := fmt.Sprintf("exited with status %d", end.status)
	accepted := WrongAccept
	if good {
		accepted = Correct
	}
	switch {
	case strings.Contains(end.stderr, "ERROR: AddressSanitizer"):
		return Crash, "was stopped by AddressSanitizer"
	case end.running:
		return accepted, "was still running at the time limit"
	case end.crash != "":
		return Crash, "crashed: " + end.crash
	case end.status == 0 && !complained:
		return accepted, exited
	case good:
		return WrongReject, exited
	case end.status == 0:
		return ZeroStatus, `wrote "Error" but ` + exited
	case !complained:
		return NoErrorLine, exited + `, without the line "Error"`
	case !explained:
		return NoMessage, exited + `, and wrote "Error" but no message after it`
	}
	return Correct, exited
}

// complaint reports whether the program wrote the line "Error", and whether a
// message follows it. The exercises name no stream, so either may be on either.
func (e ending) complaint() (complained, explained bool) {
	message, complained := afterErrorLine(e.stderr)
	other := e.stdout
	if !complained {
		message, complained = afterErrorLine(e.stdout)
		other = e.stderr
	}
	return complained, complained && strings.TrimSpace(message+other) != ""
}

// remark returns advice on what is no mistake, or "".
func (e ending) remark() string {
	_, onStderr := afterErrorLine(e.stderr)
	_, onStdout := afterErrorLine(e.stdout)
	if onStdout && !onStderr {
		return `the program wrote "Error" to standard output: the subject names no stream, but many evaluators expect standard error`
	}
	return ""
}

// afterErrorLine returns what follows the word Error on a line of its own.
func afterErrorLine(output string) (rest string, found bool) {
	_, rest, found = strings.Cut("\n"+strings.ReplaceAll(output, "\r\n", "\n"), "\nError\n")
	return rest, found
}

// withoutColors removes the escape sequences with which programs colour their messages.
func withoutColors(output string) string {
	return regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(output, "")
}
