package guess

import (
	"reflect"
	"unsafe"
)

// The network's inputs are those of the position, of the cell guessed, and of
// the number that it shows. Each is scaled to about 1, and capped so that a large
// board looks like an expert one. To change one, train the network again.
//
// A "risk" is 1 less a safety or a merit. The fields' names label the rows of
// weights.txt.

// PositionInputs describe the position before the guess.
type PositionInputs struct {
	UnknownCells      float32
	MinesLeft         float32
	Density           float32
	LayoutBits        float32 // the logarithm of the number of layouts
	FewLayouts        float32 // high near the endgame
	FiftyFiftyRisk    float32 // the chance to lose a 50/50 that is in sight
	InteriorCells     float32
	FrontierCells     float32
	Parts             float32
	InteriorDensity   float32
	BestGuessRisk     float32
	SafestGuessRisk   float32
	FewCells          float32
	CornersToGuessYet float32           // among the best interior guesses
	InteriorEdge      float32           // the length of the interior's border, where 50/50s form
	LivingSafeCells   float32           // if there are any, the move is no guess
	Unsure            UncertaintyInputs // of the whole frontier
}

// CellInputs describe the cell that is guessed.
type CellInputs struct {
	Risk              float32
	FiftyFiftyRelief  float32 // how much less likely a lost 50/50 is if the cell is safe
	IsInterior        float32
	IsDeep            float32 // it does not even see the frontier
	FrontierNeighbors float32
	InteriorNeighbors float32
	Predictability    float32 // the chance that it shows the same number twice
	RegionSize        float32 // of the unknown cells that are connected to it
	IsInPocket        float32 // that region is small, and not the only one
	NeighborsRoom     float32 // the unknown cells that its neighbours see
	ChangedCells      float32 // in the parts that its number would change
	FrontierDistance  float32
	SeesFixedMines    float32 // its frontier neighbours hold a known number of mines
	Neighbors         float32
}

// OutcomeInputs describe the position after the cell has shown a number.
type OutcomeInputs struct {
	IsStuck          float32 // no living cell is safe, so another guess follows
	HasOneLivingSafe float32
	LivingSafeCells  float32
	DeadSafeCells    float32
	ProvedMines      float32
	ClearingChance   float32 // that some safe cell shows all its neighbours safe
	InteriorReached  float32 // the interior cells that the safe ones see
	InwardSafeCells  float32 // the living safe cells that see only the frontier
	FrontierTold     float32 // the frontier's mines that they are expected to see

	NextGuess        NextRisks // anywhere on the board
	NextGuessIfStuck NextRisks // the same, or 0 if no guess follows

	NearBestSafetyRisk   float32 // of the best guess in the changed parts
	NearSecondSafetyRisk float32
	NearBestRisk         float32
	NearSecondRisk       float32
	FarBestRisk          float32 // of the best guess elsewhere
	FarSafestRisk        float32

	Unsure                UncertaintyInputs // of the changed parts
	IsSettled             float32           // no cell there is unsure
	UnsureChange          float32
	VarianceChange        float32
	HiddenVarianceChange  float32
	InteriorMinesChange   float32
	InteriorDensityChange float32
	Surprise              float32 // the bits of information in the number
	Likelihood            float32
	ShowsLowest           float32
	ShowsHighest          float32
	ExcessMines           float32 // found, less expected

	BestSafeCell    SurveyInputs
	SecondSafeCell  SurveyInputs
	BestNearGuess   ProspectInputs
	SecondNearGuess ProspectInputs
}

// UncertaintyInputs are an [uncertainty].
type UncertaintyInputs struct {
	Cells, LoneCells, EvenCells, HiddenCells, Variance, HiddenVariance float32
}

// NextRisks are the risks of the two safest guesses, and of the two best by merit.
type NextRisks struct {
	Safest, SecondSafest, Best, SecondBest float32
}

// ProspectInputs are a [prospect].
type ProspectInputs struct {
	Survey             SurveyInputs
	IsAlone, IsTwinned float32
}

// SurveyInputs are a [survey] of a cell that may be opened next.
type SurveyInputs struct {
	ClearingChance    float32
	LowestChance      float32
	SeesFixedMines    float32
	FrontierNeighbors float32
	InteriorNeighbors float32
	ExpectedMines     float32
	Variance          float32
	RoomBeyond        float32
}

const floatSize = unsafe.Sizeof(float32(0))

// The lengths of the inputs' vectors.
const (
	positionWidth = unsafe.Sizeof(PositionInputs{}) / floatSize
	cellWidth     = unsafe.Sizeof(CellInputs{}) / floatSize
	outcomeWidth  = unsafe.Sizeof(OutcomeInputs{}) / floatSize
)

// Vector returns the same memory as a list of numbers, in the fields' order.
func Vector[T PositionInputs | CellInputs | OutcomeInputs](inputs *T) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(inputs)), unsafe.Sizeof(*inputs)/floatSize)
}

// inputNames lists the names of a type's numbers, in the order of [Vector].
func inputNames(prefix string, inputs reflect.Type) []string {
	if inputs.Kind() == reflect.Float32 {
		return []string{prefix}
	}
	var names []string
	for field := range inputs.Fields() {
		names = append(names, inputNames(prefix+"."+field.Name, field.Type)...)
	}
	return names
}
