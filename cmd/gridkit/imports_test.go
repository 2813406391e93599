package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/gridkit/gridkit/"

// layers is the order in docs/architecture.md. A package imports only from its
// own group and from lower layers, so the three jobs never meet.
var layers = [][][]string{
	{{"internal", "help", "textpos"}},
	{{"grid"}, {"shape"}},
	{{"level", "check", "trial"}, {"mines"}, {"pack"}},
	{{"cmd/internal/app"}},
	{{"cmd/internal/draw", "cmd/internal/scene", "cmd/internal/wire", "cmd/internal/report"}},
	{{"cmd/internal/tui"}, {"cmd/internal/web", "cmd/internal/api"}},
	{{"cmd/internal/cli"}},
	{{"cmd/gridkit", "cmd/gridkit-wasm", "cmd/site", "cmd/manpages", "examples", "tools"}},
}

func position(t *testing.T, path string) (layer, group int) {
	for layer, groups := range layers {
		for group, roots := range groups {
			if slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", module+root+"/") }) {
				return layer, group
			}
		}
	}
	t.Fatalf("%s is in no layer", path)
	return 0, 0
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "../../...").Output()
	if err != nil || len(listing) == 0 {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		layer, group := position(t, paths[0])
		for _, imported := range paths[1:] {
			if !strings.HasPrefix(imported, module) {
				continue
			}
			if l, g := position(t, imported); l > layer || (l == layer && g != group) {
				t.Errorf("%s must not import %s", paths[0], imported)
			}
		}
	}
}
