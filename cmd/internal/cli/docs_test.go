package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

var (
	consoleBlock = regexp.MustCompile("(?ms)^```console\n(.*?)^```$")
	prompt       = regexp.MustCompile(`(?m)^\$ `)
	lineEndSpace = regexp.MustCompile(`(?m) +$`)
	localLink    = regexp.MustCompile(`\]\(([^):#]+)(#[^)]*)?\)`)
)

func manualPages(t *testing.T) map[string]string {
	top, _ := filepath.Glob("../../../*.md")
	docs, _ := filepath.Glob("../../../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(top, docs...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	if len(pages) == 0 {
		t.Fatal("no pages found")
	}
	return pages
}

// TestDocs runs each "$ " line of the manual's console blocks, beside a copy of
// the examples, and compares its output with the lines below. A line "…"
// stands for any lines.
func TestDocs(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the manual's commands are for a POSIX shell")
	}
	for path, text := range manualPages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("../../../examples")); err != nil {
				t.Fatal(err)
			}
			for _, block := range consoleBlock.FindAllStringSubmatch(text, -1) {
				for _, step := range prompt.Split(block[1], -1)[1:] {
					runStep(t, dir, step)
				}
			}
		})
	}
}

func runStep(t *testing.T, dir, step string) {
	command, want, _ := strings.Cut(strings.ReplaceAll(step, "\\\n", ""), "\n")
	shell := exec.Command("sh", "-c", strings.ReplaceAll(command, "go run ./cmd/gridkit", "gridkit"))
	shell.Dir = dir
	output, _ := shell.CombinedOutput() // examples of failures are examples too
	tidy := func(text string) string {
		return strings.TrimRight(lineEndSpace.ReplaceAllString(text, ""), "\n") + "\n"
	}
	pattern := strings.ReplaceAll("\n"+regexp.QuoteMeta(tidy(want)), "\n…\n", "\n(?:.*\n)*")
	if !regexp.MustCompile(`\A` + pattern + `\z`).MatchString("\n" + tidy(string(output))) {
		t.Errorf("$ %s\n%s\nbut the manual says:\n%s", command, output, want)
	}
}

func TestDocsLinks(t *testing.T) {
	for path, text := range manualPages(t) {
		for _, link := range localLink.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
