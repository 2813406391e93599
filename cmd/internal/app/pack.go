package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

// A PackRequest is one question about one puzzle.
type PackRequest struct {
	File *puzzlefile.File

	// At most one of these asks the question. With none, the file's goal does.
	One, Count, All, Best, Unique, Fit bool
	// Hint, if not nil, keeps only so many pieces of the one solution.
	Hint *int

	// Skip and Limit choose a page of all the solutions. A Limit of 0 is none.
	Skip, Limit int
	// Each, if not nil, takes those solutions one by one in place of the result.
	// Its error ends the search, and is returned.
	Each func([]pack.Placement) error

	// Its Gaps and Distinct add to what the file's goal says.
	pack.Options
}

// A PackResult is the answer to a [PackRequest]. Which fields are set depends on
// the goal's question.
type PackResult struct {
	Goal    puzzlefile.Goal
	Lattice lattice.Lattice
	// Result has the status and the reason, and for one solution also that.
	pack.Result
	// Count is for counting and listing. If they were stopped, it is a lower bound.
	Count *big.Int
	// Solutions holds those listed, or for uniqueness up to two distinct ones.
	Solutions [][]pack.Placement
}

// Unique reports whether a test for uniqueness has ended with one solution.
func (r PackResult) Unique() bool { return r.Status == pack.Solved && len(r.Solutions) == 1 }

// Goal checks the request's question, and returns it with the file's defaults.
func (r PackRequest) Goal() (puzzlefile.Goal, error) {
	goal := r.File.Goal
	var asked []help.Setting
	for question, given := range []bool{
		puzzlefile.Cover: r.One, puzzlefile.Best: r.Best, puzzlefile.Count: r.Count,
		puzzlefile.All: r.All, puzzlefile.Unique: r.Unique, puzzlefile.Fit: r.Fit,
	} {
		if given {
			goal.Question = puzzlefile.Question(question)
			asked = append(asked, help.Option(strings.Replace(goal.Question.String(), "cover", "one", 1)))
		}
	}
	unique := goal.Question == puzzlefile.Unique
	listing := goal.Question == puzzlefile.Count || goal.Question == puzzlefile.All
	if r.Hint != nil && asked == nil && (listing || unique) {
		goal.Question = puzzlefile.Cover
		listing, unique = false, false
	}
	goal.Gaps = goal.Gaps || r.Gaps
	goal.Distinct = unique || listing && (goal.Distinct || r.Distinct)

	hint := help.Option("hint")
	switch {
	case len(asked) > 1:
		return goal, help.Errorf("use %v or %v, not both", asked[0], asked[1])
	case r.Hint != nil && (listing || unique):
		return goal, help.Errorf("%v gives part of one solution, so it does not go with %v", hint, asked[0])
	case r.Hint != nil && *r.Hint < 0:
		return goal, help.Errorf("%v is %d: use a number of pieces", hint, *r.Hint)
	case !listing && (r.Distinct && !unique || r.Shards > 0):
		return goal, help.Errorf("%v and %v need %v or %v", help.Option("distinct"), help.Option("shard"), help.Option("count"), help.Option("all"))
	case r.Shards > pack.MaxShards:
		return goal, help.Errorf("%v: the limit is %d shards", help.Set("shard", fmt.Sprintf("%d/%d", r.Shard, r.Shards)), pack.MaxShards)
	case r.Skip < 0:
		return goal, help.Errorf("%v is %d: use 0 or more", help.Option("skip"), r.Skip)
	case r.Limit < 0:
		return goal, help.Errorf("%v is %d: use 1 or more", help.Option("limit"), r.Limit)
	}
	return goal, nil
}

// Pack answers a request. If ctx ends, that is no error: the status is stopped,
// and the result has what was found by then, such as the best cover so far.
func Pack(ctx context.Context, r PackRequest) (PackResult, error) {
	goal, err := r.Goal()
	if err != nil {
		return PackResult{}, err
	}
	puzzle := r.File.Puzzle
	opts := r.Options
	opts.Gaps, opts.Distinct = goal.Gaps, goal.Distinct
	result := PackResult{Goal: goal, Lattice: puzzle.Lattice}
	switch goal.Question {
	case puzzlefile.Cover:
		result.Result, err = pack.Solve(ctx, puzzle, opts)
	case puzzlefile.Best:
		result.Result, err = pack.Best(ctx, puzzle, opts)
	case puzzlefile.Fit:
		result.Result, err = pack.FillRegions(ctx, puzzle)
	case puzzlefile.Count:
		err = result.takeTally(pack.Count(ctx, puzzle, opts))
	case puzzlefile.All:
		err = result.list(ctx, r, opts)
	case puzzlefile.Unique:
		err = result.list(ctx, PackRequest{File: r.File, Limit: 2}, opts)
		if len(result.Solutions) == 2 {
			result.Status = pack.Solved
		}
	}
	if r.Hint != nil {
		result.Result = result.Hint(*r.Hint)
	}
	if result.Status == pack.Stopped && errors.Is(err, ctx.Err()) {
		err = nil
	}
	return result, err
}

func (r *PackResult) takeTally(tally pack.Tally, err error) error {
	r.Status, r.Reason, r.Count = tally.Status, tally.Reason, tally.Solutions
	return err
}

func (r *PackResult) list(ctx context.Context, request PackRequest, opts pack.Options) error {
	var failed error
	seen := 0
	err := r.takeTally(pack.All(ctx, request.File.Puzzle, opts, func(solution []pack.Placement) bool {
		seen++
		switch {
		case seen <= request.Skip:
		case request.Each != nil:
			failed = request.Each(solution)
		default:
			r.Solutions = append(r.Solutions, solution)
		}
		return failed == nil && (request.Limit == 0 || seen-request.Skip < request.Limit)
	}))
	return cmp.Or(failed, err)
}
