package web

import (
	"encoding/json"
	"fmt"

	"github.com/gridkit/gridkit/grid"
)

// neighbors is the value of --neighbors in JSON: a string, or the number 4 or 8.
type neighbors struct{ grid.Neighborhood }

func (n *neighbors) UnmarshalJSON(data []byte) (err error) {
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	if text == "" {
		return nil
	}
	if n.Neighborhood, err = grid.ParseNeighborhood(text); err != nil {
		return fmt.Errorf(`"neighbors": %w`, err)
	}
	return nil
}

// A topology is --neighbors and --wrap.
type topology struct {
	Neighbors neighbors `json:"neighbors"`
	Wrap      bool      `json:"wrap"`
}

func (t topology) neighborhood() grid.Neighborhood {
	if t.Wrap {
		return t.Neighbors.Wrapped()
	}
	return t.Neighbors.Neighborhood
}
