package trial

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/level"
)

// patient is a time limit that no test's program reaches, however busy the machine.
const patient = time.Minute

func mustRun(t *testing.T, s student, format level.Format) *Result {
	t.Helper()
	result, err := Run(t.Context(), s.command(), Options{Format: format, TimeLimit: patient})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it starts a process for each of many maps")
	}
}

func TestCorrectParserPassesAndLeavesNothing(t *testing.T) {
	skipIfShort(t)
	t.Chdir(t.TempDir())
	for _, format := range []level.Format{level.Cub, level.Ber} {
		for _, o := range mustRun(t, "correct", format).Mistakes() {
			t.Errorf("%s: %s: %s\n%s", o.Name, o.Verdict, o.Stderr, o.Text)
		}
		if left, _ := os.ReadDir("."); len(left) > 0 {
			t.Errorf("%s left %v", format, left)
		}
	}
}

func TestFaultyParsersAreCaught(t *testing.T) {
	skipIfShort(t)
	const allBroken = "every broken map"
	for _, test := range []struct {
		student student
		format  level.Format
		verdict Verdict
		maps    string
	}{
		{"overflows", level.Cub, WrongAccept, "bad-color-overflow.cub"},
		{"never walks", level.Ber, WrongAccept, "bad-collectible-walled-in.ber bad-collectible-diagonal.ber bad-exit-walled-in.ber"},
		{"needs a final newline", level.Ber, WrongReject, "good-no-final-newline.ber"},
		{"says nothing", level.Ber, NoErrorLine, allBroken},
		{"writes to stdout", level.Ber, Correct, allBroken},
		{"exits with 0", level.Ber, ZeroStatus, allBroken},
	} {
		t.Chdir(t.TempDir())
		for _, o := range mustRun(t, test.student, test.format).Outcomes {
			want := Correct
			if test.maps == allBroken && !o.Good() || slices.Contains(strings.Fields(test.maps), o.Name) {
				want = test.verdict
			}
			kept, _ := os.ReadFile(filepath.Join(defaultDir, o.Name))
			note, _ := os.ReadFile(filepath.Join(defaultDir, o.Name+".txt"))
			switch {
			case o.Verdict != want:
				t.Errorf("%s: %s is %s, want %s", test.student, o.Name, o.Verdict, want)
			case (o.Remark != "") != (test.student == "writes to stdout" && !o.Good()):
				t.Errorf("%s: %s has the remark %q", test.student, o.Name, o.Remark)
			case want == Correct && (kept != nil || note != nil || o.Path != ""):
				t.Errorf("%s: %s was kept", test.student, o.Name)
			case want != Correct && (string(kept) != o.Text || !strings.Contains(string(note), o.Explanation)):
				t.Errorf("%s: %s was not kept with its explanation", test.student, o.Name)
			}
		}
	}
}

func TestMendedParserClearsTheEarlierTrial(t *testing.T) {
	t.Chdir(t.TempDir())
	mustRun(t, "never walks", level.Ber)
	mustRun(t, "correct", level.Ber)
	if _, err := os.Stat(defaultDir); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the folder is left: %v", err)
	}
}

func TestJudge(t *testing.T) {
	for name, test := range map[string]struct {
		ending
		onGood, onBroken Verdict
	}{
		"running":               {ending{running: true}, Correct, WrongAccept},
		"running after Error":   {ending{running: true, stderr: "Error\n"}, Correct, WrongAccept},
		"quiet success":         {ending{}, Correct, WrongAccept},
		"rejection":             {ending{status: 255, stderr: "warning\nError\r\nwhy\r\n"}, WrongReject, Correct},
		"Error with more":       {ending{status: 1, stderr: "Error: why\n"}, WrongReject, NoErrorLine},
		"Error with no newline": {ending{status: 1, stderr: "Error"}, WrongReject, NoErrorLine},
		"Error and status 0":    {ending{stderr: "Error\n"}, WrongReject, ZeroStatus},
		"stdout and status 0":   {ending{stdout: "Error\n"}, WrongReject, ZeroStatus},
		"Error alone":           {ending{status: 1, stderr: "loading\nError\n \n"}, WrongReject, NoMessage},
		"message on stdout":     {ending{status: 1, stderr: "Error\n", stdout: "why"}, WrongReject, Correct},
		"crash after Error":     {ending{crash: "aborted", stderr: "Error\n"}, Crash, Crash},
		"sanitizer":             {ending{status: 1, stderr: "Error\n==1==ERROR: AddressSanitizer: SEGV"}, Crash, Crash},
	} {
		onGood, _ := judge(true, test.ending)
		onBroken, _ := judge(false, test.ending)
		if onGood != test.onGood || onBroken != test.onBroken {
			t.Errorf("%s: got %s and %s", name, onGood, onBroken)
		}
	}
}

func TestProgramAtTheLimitIsRunning(t *testing.T) {
	end, err := execute(t.Context(), append(student("sleeps").command(), "map"), 20*time.Millisecond)
	if err != nil || end != (ending{running: true}) {
		t.Errorf("got %+v, %v", end, err)
	}
}

func TestOutputIsBounded(t *testing.T) {
	end, err := execute(t.Context(), append(student("babbles").command(), "map"), patient)
	if err != nil || len(end.stderr) != maxOutput || end.status != 0 {
		t.Errorf("kept %d bytes, status %d, %v", len(end.stderr), end.status, err)
	}
}

func TestCancellingLeavesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "maps")
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := Run(ctx, student("sleeps").command(), Options{Format: level.Ber, Dir: dir, TimeLimit: patient})
	if _, statErr := os.Stat(dir); !errors.Is(err, context.DeadlineExceeded) || statErr == nil {
		t.Errorf("got %v, and the folder: %v", err, statErr)
	}
}

func TestPlaceholder(t *testing.T) {
	if got := withMap([]string{"game", "{}", "--save"}, "m"); !slices.Equal(got, []string{"game", "m", "--save"}) {
		t.Errorf("got %q", got)
	}
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("good-room.ber", []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	for want, opts := range map[string]Options{
		"want cub or ber":   {Format: level.Plain},
		"rounds 1001":       {Format: level.Ber, Rounds: 1001},
		"with a space":      {Format: level.Cub, Dir: "my maps"},
		"holds other files": {Format: level.Ber, Dir: "."},
	} {
		if _, err := Run(t.Context(), student("correct").command(), opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := Run(t.Context(), []string{"./absent"}, Options{Format: level.Ber}); err == nil || !strings.Contains(err.Error(), "cannot start ./absent") {
		t.Errorf("got %v", err)
	}
	if text, _ := os.ReadFile("good-room.ber"); string(text) != "mine" {
		t.Error("the user's own file was touched")
	}
}
