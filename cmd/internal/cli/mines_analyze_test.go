package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/corpus"
)

// startStream runs "mines analyze --stream", and returns a function that sends
// it a line and waits for the answer, as a bot does.
func startStream(t *testing.T, flags ...string) (ask func(line []byte) wire.Analysis) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	go func() {
		code := Run(t.Context(), append([]string{"mines", "analyze", "--stream"}, flags...), stdin, stdout, io.Discard)
		stdout.CloseWithError(fmt.Errorf("exit code %d", code))
	}()
	t.Cleanup(func() { questions.CloseWithError(nil) })
	decoder := json.NewDecoder(answers)
	return func(line []byte) (answer wire.Analysis) {
		fmt.Fprintf(questions, "%s\n", line)
		if err := decoder.Decode(&answer); err != nil {
			t.Fatal(err)
		}
		return answer
	}
}

func TestStreamAnswersBeforeTheNextLine(t *testing.T) {
	ask := startStream(t)
	for _, exchange := range [][2]string{
		{"x", "error"},
		{"\x00\xff\x1b", "error"},
		{`{"grid":["?1??"],"mines":1}`, "solved"},
		{`{"grid":["?"],"mines":1}` + strings.Repeat(" ", 6<<20), "error"},
		{`{"grid":["2?"],"mines":1}`, "impossible"},
	} {
		if got := ask([]byte(exchange[0])).Status; string(got) != exchange[1] {
			t.Errorf("%.40q: status %q, want %q", exchange[0], got, exchange[1])
		}
	}
}

func TestStreamGivesTheCorpusOdds(t *testing.T) {
	ask := startStream(t, "--explain")
	for line := range bytes.Lines(corpus.Read(t, "mines/positions.jsonl")) {
		var want wire.Answer
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		got := ask(line)
		if got.Layouts == nil || *got.Layouts != *want.Layouts {
			t.Fatalf("%s: %s, with the wrong count of layouts", want.ID, got.Status)
		}
		for y, row := range want.Probabilities {
			for x, chance := range row {
				if other := got.Probabilities[y][x]; (other == nil) != (chance == nil) || other != nil && math.Abs(*other-*chance) > 1e-12 {
					t.Errorf("%s: the chance at %d,%d is wrong", want.ID, x, y)
				}
			}
		}
	}
}
