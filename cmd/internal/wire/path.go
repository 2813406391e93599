package wire

import "image"

// Path is a shortest route, or why there is none.
type Path struct {
	Moves  *int   `json:"moves"` // null if there is no route
	Route  []Cell `json:"route"`
	Reason string `json:"reason,omitempty"`
}

// NewPath describes a route, which is empty if there is none.
func NewPath(route []image.Point, reason string) Path {
	if len(route) == 0 {
		return Path{Route: []Cell{}, Reason: reason}
	}
	return Path{Moves: new(len(route) - 1), Route: Cells(route)}
}
