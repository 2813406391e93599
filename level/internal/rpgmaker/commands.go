package rpgmaker

import (
	"fmt"
	"image"
	"math"

	"github.com/go-json-experiment/json"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// A command is one line of an event. Few of them bear on where the player is, so
// its parameters are read only if it does.
type command struct {
	Code       int         `json:"code"`
	Parameters editor.Span `json:"parameters"`
}

const (
	callCode     = 117 // [common event]
	transferCode = 201 // [mode, map, x, y, ...]
	routeCode    = 205 // [character, route]

	directMode = 0 // the other mode takes the target from variables
	thePlayer  = -1
)

// A step is a command that moves the player, or that calls a common event.
type step struct {
	calls int         // the common event, or 0
	link  *level.Link // of a direct transfer
}

// readSteps picks the steps out of a list of commands. The owner names the list in an error.
func readSteps(list []command, source *editor.Source, owner string) ([]step, error) {
	var steps []step
	for _, c := range list {
		wanted := 1
		switch c.Code {
		case transferCode:
			wanted = 4
		case callCode, routeCode:
		default:
			continue
		}
		numbers := leadingNumbers(source.Bytes(c.Parameters))
		if len(numbers) < wanted {
			return nil, source.Errorf(c.Parameters, "%s: command %d is damaged: its parameters must begin with %d whole numbers", owner, c.Code, wanted)
		}
		switch {
		case c.Code == callCode && numbers[0] > 0:
			steps = append(steps, step{calls: numbers[0]})
		case c.Code == transferCode && numbers[0] == directMode:
			link := &level.Link{Kind: level.Transfer, Place: source.Place(c.Parameters), Map: mapName(numbers[1]), Cell: image.Pt(numbers[2], numbers[3])}
			steps = append(steps, step{link: link})
		case c.Code == transferCode, c.Code == routeCode && numbers[0] == thePlayer:
			steps = append(steps, step{})
		}
	}
	return steps, nil
}

// leadingNumbers returns the whole numbers with which a JSON array begins.
func leadingNumbers(text []byte) []int {
	var values []any
	if json.Unmarshal(text, &values) != nil {
		return nil
	}
	var numbers []int
	for _, value := range values {
		number, ok := value.(float64)
		if !ok || number != math.Trunc(number) || math.Abs(number) > level.MaxCoordinate {
			break
		}
		numbers = append(numbers, int(number))
	}
	return numbers
}

// A commonEvent is a list of commands that any event can call.
type commonEvent struct {
	List []command `json:"list"`

	steps []step
	moves bool // it moves the player, or calls one that does
}

// moves reports whether a step moves the player.
func (p *project) moves(s step) bool {
	return s.calls == 0 || s.calls < len(p.common) && p.common[s.calls] != nil && p.common[s.calls].moves
}

func (p *project) readCommonEvents(source *editor.Source) error {
	if err := source.DecodeJSON(&p.common); err != nil {
		return err
	}
	callers := map[int][]int{}
	var movers []int
	for id, common := range p.common {
		if common == nil {
			continue
		}
		steps, err := readSteps(common.List, source, fmt.Sprintf("common event %d", id))
		if err != nil {
			return err
		}
		common.steps = steps
		for _, s := range steps {
			if s.calls == 0 {
				movers = append(movers, id)
			} else {
				callers[s.calls] = append(callers[s.calls], id)
			}
		}
	}
	// Whatever calls an event that moves the player does so too.
	for ; len(movers) > 0; movers = movers[1:] {
		if common := p.common[movers[0]]; !common.moves {
			common.moves = true
			movers = append(movers, callers[movers[0]]...)
		}
	}
	return nil
}
