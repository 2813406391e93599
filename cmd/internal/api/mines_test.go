package api

import (
	"encoding/json"
	"image"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/noguess"
)

func TestDealGivesTheLibrarysBoards(t *testing.T) {
	rowsOf := func(board *mines.Board) string { return string(must(json.Marshal(strings.Fields(board.String())))) }
	start := image.Pt(2, 3)
	post(t, "mines/new", object{"preset": "expert", "seed": "18446744073709551615", "start": object{"x": 2, "y": 3}, "opening": true}).
		want("grid", rowsOf(must(mines.Deal(mines.Expert(), mines.DealOptions{Seed: 1<<64 - 1, Start: &start, Opening: true}))))

	spec := mines.Spec{Size: image.Pt(8, 6), Mines: 7, Neighbors: grid.Hex().Wrapped()}
	post(t, "mines/new", object{"width": 8, "height": 6, "mines": 7, "neighbors": "hex", "wrap": true, "seed": "0", "difficulty": "pair"}).
		want("grid", rowsOf(must(noguess.Deal(t.Context(), spec, noguess.Options{Difficulty: mines.Pair}))))

	for words, request := range map[string]object{
		"unknown preset": {"preset": "hard"},
		"not both":       {"preset": "expert", "width": 3},
		"0 to 9":         {"width": 3, "height": 3, "mines": 10},
		`"harder"`:       {"preset": "expert", "difficulty": "harder"},
	} {
		post(t, "mines/new", request).wantFailure("invalid", words)
	}
}

func TestOpenAndAdvise(t *testing.T) {
	game := func(moves ...object) object {
		return object{"grid": []string{"..*..", ".....", "....."}, "moves": moves}
	}
	corner := object{"x": 0, "y": 2}
	post(t, "mines/open", game(object{"x": 1, "y": 0}, object{"action": "flag", "x": 2, "y": 0})).want("grid", `["?1F??","?????","?????"]`)
	post(t, "mines/open", game(corner)).want("state", `"won"`).want("waves.0", `[{"x":0,"y":2}]`)
	post(t, "mines/open", game(object{"x": 9, "y": 9})).wantFailure("invalid", "moves[0]")

	post(t, "mines/advise", game(object{"x": 1, "y": 0})).want("hint.chance", "0").want("hint.reasons.0.kind", `"total"`)
	post(t, "mines/advise", game(object{"x": 1, "y": 0}, object{"x": 2, "y": 0})).want("review.verdict", `"avoidable"`)
}

func TestAnalyze(t *testing.T) {
	post(t, "mines/analyze", object{"grid": []string{"?1??"}, "mines": 1}).
		want("layouts", `"2"`).want("probabilities", "[[0.5,null,0.5,0]]").want("best", `{"x":3,"y":0}`).want("reasons", "null")
	post(t, "mines/analyze", object{"grid": []string{"F1??"}, "mines": 1, "trust_flags": true}).want("layouts", `"1"`)
	post(t, "mines/analyze", object{"grid": []string{"?3?"}, "mines": 2, "explain": true}).
		want("status", `"impossible"`).want("conflict.numbers", `[{"x":1,"y":0}]`)
	post(t, "mines/analyze", object{"grid": []string{"?3?"}, "mines": 2}).want("conflict.numbers", `[{"x":1,"y":0}]`).want("reasons", "null")
	post(t, "mines/analyze", object{"grid": []string{"?1"}}).wantFailure("invalid", `"mines" is missing`)
}

func TestReadMinefield(t *testing.T) {
	read := func(file upload) response { return post(t, "mines/read", object{"file": file}) }
	read(example("mines/expert.mbf")).want("kind", `"board"`).want("mines", "99")
	read(example("mines/fair-ids.txt")).want("kind", `"board"`)
	read(upload{Text: "4x1x1\r\nH1HF\r\n"}).want("kind", `"position"`).want("grid", `["?1?F"]`).want("mines", "1")
	read(upload{Text: "? 1 ? ?"}).want("grid", `["?1??"]`).want("mines", "null")
	read(upload{Text: "?1?\n?x?"}).wantFailure("invalid", "line 2, column 2")
	read(upload{Text: "*..\n.x."}).wantFailure("invalid", "line 2, column 2")
}

func TestListNeighbors(t *testing.T) {
	post(t, "mines/neighbors", object{"width": 3, "height": 2, "neighbors": "knight"}).
		want("neighbors.0.0", `[{"x":2,"y":1}]`).want("neighbors.1.1", "[]")
	post(t, "mines/neighbors", object{"width": 4, "height": 3, "wrap": true}).want("neighbors.0.0.#", "8")
	post(t, "mines/neighbors", object{"width": 4, "height": 3, "neighbors": "hex", "wrap": true}).wantFailure("invalid", "even")
}

func TestReadKeepsAPositionsRules(t *testing.T) {
	const text = `{"grid":["?1?"],"mines":1,"neighbors":"knight","wrap":true,"trust_flags":true}`
	post(t, "mines/read", object{"file": upload{Text: text}}).
		want("kind", `"position"`).want("neighbors", `"knight"`).want("wrap", "true").want("trust_flags", "true")
}
