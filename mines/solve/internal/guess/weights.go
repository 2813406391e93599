package guess

import (
	_ "embed" // for the weights
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/gridkit/gridkit/mines/solve/internal/neural"
)

//go:embed weights.txt
var trainedText []byte

// Trained returns the network that self-play made. It must not be changed.
var Trained = sync.OnceValue(func() *Network {
	network := new(Network)
	if err := network.UnmarshalText(trainedText); err != nil {
		panic(err) // the file is part of the program, and a test reads it
	}
	return network
})

// Rows returns all the network's weights, a row for each input, unit and bias.
func (n *Network) Rows() []*neural.Layer {
	var rows []*neural.Layer
	for _, matrix := range [][]neural.Layer{n.Position[:], n.Cell[:], n.Outcome[:], n.Second[:]} {
		for i := range matrix {
			rows = append(rows, &matrix[i])
		}
	}
	return append(rows, &n.Bias1, &n.Bias2, &n.Last)
}

// rowNames returns a name for each of [Network.Rows].
func rowNames() []string {
	names := inputNames("Position", reflect.TypeFor[PositionInputs]())
	names = append(names, inputNames("Cell", reflect.TypeFor[CellInputs]())...)
	names = append(names, inputNames("Outcome", reflect.TypeFor[OutcomeInputs]())...)
	for unit := range neural.Width {
		names = append(names, "Second."+strconv.Itoa(unit))
	}
	return append(names, "Bias1", "Bias2", "Last")
}

// MarshalText writes a line for each row: its name, then its weights to four decimals.
func (n *Network) MarshalText() ([]byte, error) {
	var text []byte
	names := rowNames()
	for i, row := range n.Rows() {
		text = append(text, names[i]...)
		for _, weight := range row {
			text = fmt.Appendf(text, " %.4f", weight)
		}
		text = append(text, '\n')
	}
	return text, nil
}

// UnmarshalText reads what MarshalText wrote. It refuses the weights of a network
// with other inputs.
func (n *Network) UnmarshalText(text []byte) error {
	names, rows := rowNames(), n.Rows()
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	if len(lines) != len(rows) {
		return fmt.Errorf("the weights have %d rows, but the network has %d", len(lines), len(rows))
	}
	for i, line := range lines {
		words := strings.Fields(line)
		if len(words) != 1+neural.Width || words[0] != names[i] {
			return fmt.Errorf("line %d of the weights: expected %s and %d numbers", i+1, names[i], neural.Width)
		}
		for unit, word := range words[1:] {
			weight, err := strconv.ParseFloat(word, 32)
			if err != nil {
				return fmt.Errorf("line %d of the weights: %w", i+1, err)
			}
			rows[i][unit] = float32(weight)
		}
	}
	return nil
}
