package wire

import (
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

// NewPacking converts a result of pack.Solve on squares.
func NewPacking(result pack.Result) Packing {
	packing, _ := NewPackResult(app.PackResult{Result: result}).(Packing)
	return packing
}

// NewBestPacking converts a result of pack.Best on squares.
func NewBestPacking(result pack.Result) Packing {
	packing := NewPacking(result)
	packing.Filled, packing.Bound = &result.Filled, &result.Bound
	return packing
}

// NewTally converts a result of pack.Count or pack.All.
func NewTally(tally pack.Tally) Tally {
	result := app.PackResult{Result: pack.Result{Status: tally.Status, Reason: tally.Reason}, Count: tally.Solutions}
	result.Goal.Question = puzzlefile.Count
	converted, _ := NewPackResult(result).(Tally)
	return converted
}
