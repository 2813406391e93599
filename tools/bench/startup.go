package main

import (
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"
)

func startupCommand() *cobra.Command {
	return plainCommand("startup", "The check of a small map, beside a Go program that does nothing", compareStartup)
}

func compareStartup() {
	small := writeFile("small.txt", "11111\n10001\n11111\n")
	empty := filepath.Join(scratch, "empty.exe")
	run("go", "build", "-o", empty, writeFile("empty.go", "package main\n\nfunc main() {}\n"))

	// The commands run by turns, so that a busy spell slows them alike.
	const runs = 201
	names := []string{"an empty Go program", "`gridkit --version`", "`gridkit check` of a 5×3 map"}
	cpu := make([][]time.Duration, len(names))
	for range runs {
		for i, words := range [][]string{{empty}, {gridkit, "--version"}, {gridkit, "check", small}} {
			cpu[i] = append(cpu[i], run(words...).cpu)
		}
	}
	printHeader("command", "CPU time", "ratio")
	for i, name := range names {
		slices.Sort(cpu[i])
		printRow(name, quantile(cpu[i], 0.5), times(float64(cpu[i][runs/2])/float64(cpu[0][runs/2])))
	}
}
