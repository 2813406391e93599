package app

import (
	"context"
	"reflect"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

func openedPuzzle(t *testing.T, text string) *puzzlefile.File {
	t.Helper()
	file, err := OpenPuzzle(PuzzleSource{File: strings.NewReader(text)})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestPackRequestOverridesTheFilesGoal(t *testing.T) {
	file := openedPuzzle(t, "board 2x2\npieces dominoes x2\ngoal count distinct")
	for want, request := range map[string]PackRequest{
		"count distinct": {}, "all gaps distinct": {All: true, Options: pack.Options{Gaps: true}}, "cover": {Hint: new(1)}, "best": {Best: true},
	} {
		request.File = file
		if goal, err := request.Goal(); err != nil || goal.String() != want {
			t.Errorf("the goal is %v, %v; want %s", goal, err, want)
		}
	}
	for _, request := range []PackRequest{{Count: true, Best: true}, {All: true, Hint: new(1)}, {One: true, Options: pack.Options{Distinct: true}}, {Unique: true, Options: pack.Options{Shards: 2}}} {
		request.File = file
		if _, err := Pack(t.Context(), request); err == nil {
			t.Errorf("%+v is accepted", request)
		}
	}
}

func TestStoppedBestKeepsItsCover(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var seen []pack.Placement
	request := PackRequest{File: openedPuzzle(t, "board 40x40\npieces pentominoes:X any"), Best: true}
	request.Progress = func(now pack.Progress) {
		if now.Filled > 500 {
			seen = now.Packing()
			cancel()
		}
	}
	result, err := Pack(ctx, request)
	if err != nil || result.Status != pack.Stopped || result.Filled <= 500 || !reflect.DeepEqual(result.Placements, seen) {
		t.Errorf("%s with %d cells in %d pieces, %v; progress had %d pieces", result.Status, result.Filled, len(result.Placements), err, len(seen))
	}
}
