package api

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestPack(t *testing.T) {
	ask := func(width int, flags object) response {
		request := object{"puzzle": object{"board": openBoardOf(width, 3), "pieces": dominoes}}
		maps.Copy(request, flags)
		return post(t, "pack", request)
	}
	ask(4, nil).want("status", `"solved"`).want("placements.#", "6")
	ask(4, object{"hint": 2}).want("placements.#", "2")
	ask(4, object{"count": true}).want("count", `"11"`)
	ask(2, object{"count": true, "distinct": true}).want("count", `"2"`)
	ask(3, nil).want("status", `"impossible"`)
	ask(3, object{"best": true}).want("filled", "8")
	ask(1, object{"gaps": true, "count": true}).want("count", `"3"`)

	all := ask(4, object{"all": true}).want("count", `"11"`).want("solutions.#", "11")
	ask(4, object{"all": true, "skip": 7, "limit": 2}).want("status", `"stopped"`).
		want("solutions", string(must(json.Marshal(all.at("solutions").([]any)[7:9]))))

	for words, flags := range map[string]object{
		"not both":     {"count": true, "all": true},
		`need "count"`: {"distinct": true},
		`"hint"`:       {"hint": -1},
		`"skip" is -1`: {"all": true, "skip": -1},
		"1 to 1000":    {"all": true, "limit": 1001},
		"give one of":  {"calendar": "01-01"},
	} {
		ask(4, flags).wantFailure("invalid", words)
	}
}

func TestReadPuzzle(t *testing.T) {
	calendar := post(t, "puzzle", object{"calendar": "02-29"}).want("labels.#", "43").want("labels.0.text", `"Jan"`).want("puzzle.pieces.#", "8")
	post(t, "puzzle", object{"file": object{"text": calendar.at("text")}}).want("puzzle", string(must(json.Marshal(calendar.at("puzzle")))))
	post(t, "puzzle", object{"puzzle": object{"board": []string{"."}, "pieces": []object{{"name": "a dot", "rows": []string{"#"}}}}}).
		want("puzzle.pieces.0.name", `"a dot"`)
	post(t, "puzzle", object{"calendar": "02-30"}).wantFailure("invalid", "February has no day 30")
}

func TestReadFitFileAsPuzzle(t *testing.T) {
	const text = `{"game_board":[[0,0,1]],"table":[[1,0,1],[1,0,0]]}`
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text)))
	for _, file := range []upload{{Text: text}, {Base64: []byte(text)}, {Base64: utf16}} {
		post(t, "puzzle", object{"file": file}).
			want("fit", "true").want("puzzle.board", `["..#"]`).want("puzzle.pieces.0.rows", `["#","#"]`).want("puzzle.pieces.#", "2")
	}
}

func TestFit(t *testing.T) {
	request := object{"game_board": []string{"100", "001"}, "table": [][]int{{1, 1, 0}, {0, 1, 1}}}
	post(t, "fit", request).want("filled", "0")
	request["flip"] = true
	post(t, "fit", request).want("filled", "4").want("placements.0.flipped", "true")
	post(t, "fit", object{"table": []string{"1"}}).wantFailure("invalid", `"game_board" is missing`)
}

func TestReadFittingsOfSeveralFilesAndCases(t *testing.T) {
	post(t, "puzzle", object{"file": example("puzzles/holes.txt"), "table": example("puzzles/table.txt")}).
		want("fit", "true").want("puzzle.pieces.#", "5")

	const first, second = `{"name":"one","game_board":[[0]],"table":[[1]]}`, `{"game_board":[[0,0]],"table":[[1,1]]}`
	for _, text := range []string{first + "\n" + second + "\n", "[" + first + "," + second + "]"} {
		file := upload{Text: text}
		post(t, "puzzle", object{"file": file, "problem": 2}).want("problems", `["one","case 2"]`).want("puzzle.board", `[".."]`)
		post(t, "puzzle", object{"file": file, "problem": 3}).wantFailure(Invalid, "2 cases")
	}
	post(t, "puzzle", object{"file": upload{Text: first + "\n" + second[:20]}}).wantFailure(Invalid, "line 2")
}

func TestSolidPuzzles(t *testing.T) {
	bar := object{"name": "bar", "cells": [][]int{{0, 0, 0}, {1, 0, 0}}}
	puzzle := object{"grid": "cube", "board": [][]int{{0, 0, 0}, {0, 0, 1}}, "pieces": []object{bar}}
	post(t, "pack", object{"puzzle": puzzle, "unique": true}).want("unique", "true").want("solutions.0.0.cells.1.z", "1")
	drawing, _ := post(t, "puzzle/cut", object{"puzzle": puzzle, "cell_size": 12.5}).at("file.text").(string)
	if strings.Count(drawing, "<path") != 1 || !strings.Contains(drawing, "12.5 mm") {
		t.Errorf("the drawing is %s", drawing)
	}

	puzzle["board"] = [][]int{{0, 0, 0}, {40, 40, 40}}
	post(t, "puzzle", object{"puzzle": puzzle}).wantFailure(TooLarge, "41x41x41")
	bar["cells"] = [][]int{{0, 0, 0}, {2, 0, 0}}
	message, _ := post(t, "puzzle/pieces", object{"puzzle": puzzle}).at("error").(string)
	if !strings.HasPrefix(message, `piece "bar"`) {
		t.Errorf("the message for an editor is %q", message)
	}
}

func TestCutHasEveryCopyOrRefuses(t *testing.T) {
	cut := func(counts ...any) response {
		var pieces []object
		for _, count := range counts {
			pieces = append(pieces, object{"rows": []string{"##"}, "count": count})
		}
		return post(t, "puzzle/cut", object{"puzzle": object{"board": []string{".."}, "pieces": pieces}, "cell_size": 10})
	}
	drawing, _ := cut(250, "any", 0).at("file.text").(string)
	if paths := strings.Count(drawing, "<path"); paths != 251 {
		t.Errorf("the drawing has %d pieces, want 251", paths)
	}
	cut(1_000_000_000).wantFailure(Invalid, "pass the limit")
}
