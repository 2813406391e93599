package rpgmaker

import (
	"fmt"
	"image"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

type event struct {
	ID    int    `json:"id"`
	Name  string `json:"name"`
	X     int32  `json:"x"`
	Y     int32  `json:"y"`
	Pages []page `json:"pages"`

	at editor.Span
}

func (e *event) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	type fields event
	return e.at.Decode(decoder, (*fields)(e))
}

func (e *event) cell() image.Point { return image.Pt(int(e.X), int(e.Y)) }

type page struct {
	Priority int  `json:"priorityType"`
	Trigger  int  `json:"trigger"`
	Through  bool `json:"through"`
	Image    struct {
		TileID uint32 `json:"tileId"`
	} `json:"image"`
	List []command `json:"list"`
}

// belowPlayer is the priority of a page that the player walks over.
const belowPlayer = 0

// autorun is the first of the triggers by which a page runs without the player.
const autorun = 3

// addEvents adds a layer of the map's events, and a link for each direct transfer.
func (p *project) addEvents(m *level.Map, events []*event, source *editor.Source) error {
	layer := &level.Layer{Name: "events", CellSize: m.CellSize}
	m.Layers = append(m.Layers, layer)
	for _, e := range events {
		if e == nil {
			continue
		}
		object := newObject(layer, e.Name, e.cell())
		object.ID = strconv.Itoa(e.ID)
		object.Place = source.Place(e.at)
		object.End = source.End(e.at)
		layer.Objects = append(layer.Objects, object)
		for number, page := range e.Pages {
			steps, err := readSteps(page.List, source, fmt.Sprintf("event %d, page %d", e.ID, number+1))
			if err != nil {
				return err
			}
			p.addLinks(m, object, page, steps)
		}
	}
	return nil
}

func newObject(layer *level.Layer, name string, cell image.Point) *level.Object {
	return &level.Object{
		Name:     name,
		Class:    "event",
		Layer:    layer,
		Position: level.VectorOf(cell),
		Shape:    layer.Box(grid.CellRect(cell)).Shape(),
	}
}

// addLinks adds the direct transfers of a page. One that the page follows with
// another move is scripted, since the player does not stay where it lands.
func (p *project) addLinks(m *level.Map, object *level.Object, page page, steps []step) {
	lastMove := -1
	for i, s := range steps {
		if p.moves(s) {
			lastMove = i
		}
	}
	runsByItself := page.Trigger >= autorun
	m.Scripted = m.Scripted || runsByItself && lastMove >= 0
	for i, s := range steps {
		if s.link == nil {
			continue
		}
		link := *s.link
		link.Object = object
		link.Scripted = runsByItself || i < lastMove
		m.Links = append(m.Links, link)
	}
}

// addCommonLinks gives the game's first map the transfers of the common events,
// which belong to no map, so that each is checked once.
func (p *project) addCommonLinks(m *level.Map) {
	for id, common := range p.common {
		if common == nil {
			continue
		}
		object := newObject(m.Layers[len(m.Layers)-1], fmt.Sprintf("common event %d", id), *m.Start)
		for _, s := range common.steps {
			if s.link != nil {
				link := *s.link
				link.Object = object
				link.Scripted = true
				object.Place = link.Place
				m.Links = append(m.Links, link)
			}
		}
	}
}
