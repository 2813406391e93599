// Command site writes the web page as a static site: the same files that the
// server sends, with the engine as WebAssembly and a service worker that keeps
// them for use offline. Run it as scripts/site DIR.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/web"
)

const enginePackage = "github.com/gridkit/gridkit/cmd/gridkit-wasm"

var (
	//go:embed offline.js
	offlineScript []byte
	//go:embed engine-worker.js
	workerScript []byte
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: scripts/site DIR")
		os.Exit(2)
	}
	if err := write(context.Background(), os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

// write builds the site in a folder that is new, empty or holds an earlier build.
// It runs the go command, and must be called from inside gridkit's module.
func write(ctx context.Context, folder string) error {
	if err := checkFolder(folder); err != nil {
		return err
	}
	engine, err := buildEngine(ctx)
	if err != nil {
		return err
	}
	runtime, err := readGoRuntime(ctx)
	if err != nil {
		return err
	}
	files := web.SiteFiles()
	files["engine.bin"] = engine
	files["js/engine-worker.js"] = workerScript
	files["js/third-party/wasm_exec.js"] = runtime
	files["offline.js"] = serviceWorker(files)

	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// checkFolder keeps the site from replacing the index.html of something else.
func checkFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	isEngine := func(entry os.DirEntry) bool { return entry.Name() == "engine.bin" }
	isVisible := func(entry os.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }
	if slices.ContainsFunc(entries, isVisible) && !slices.ContainsFunc(entries, isEngine) {
		return fmt.Errorf("%s holds other files: give a new or empty folder", folder)
	}
	return nil
}

// buildEngine returns the engine under gzip. The page unpacks it, since many file
// hosts do not compress WebAssembly, and some would unpack a file named .gz.
func buildEngine(ctx context.Context) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "gridkit-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // it is only a temporary folder

	output := filepath.Join(scratch, "engine.wasm")
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, enginePackage)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if log, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the engine: %w\n%s", err, log)
	}
	engine, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // which is a valid level
	_, errWrite := packer.Write(engine)
	errClose := packer.Close()
	return packed.Bytes(), errors.Join(errWrite, errClose)
}

// readGoRuntime returns the script that runs a Go program in a browser. It must
// come from the Go that built the engine.
func readGoRuntime(ctx context.Context) ([]byte, error) {
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}

// serviceWorker returns offline.js, told which files to keep. Their digest makes
// the script change whenever one of them does, which is how browsers learn of it.
func serviceWorker(files map[string][]byte) []byte {
	names := slices.Sorted(maps.Keys(files))
	digest := sha256.New()
	for _, name := range names {
		digest.Write([]byte(name))
		digest.Write(files[name])
	}
	list, _ := json.Marshal(names) // strings always encode
	return fmt.Appendf(nil, "const VERSION = \"%.8x\";\nconst FILES = %s;\n\n%s", digest.Sum(nil), list, offlineScript)
}
