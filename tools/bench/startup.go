package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"
)

func startupCommand() *cobra.Command {
	return plainCommand("startup", "The check of a small map, beside a Go program that does nothing", compareStartup)
}

func compareStartup(context.Context) error {
	source, empty, small := filepath.Join(scratch, "empty.go"), filepath.Join(scratch, "empty.exe"), filepath.Join(scratch, "small.txt")
	err := errors.Join(
		os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o600),
		os.WriteFile(small, []byte("11111\n10001\n11111\n"), 0o600),
	)
	if err != nil {
		return err
	}
	if _, err := measure(exec.Command("go", "build", "-o", empty, source)); err != nil {
		return err
	}

	// The commands run by turns, so that a busy spell slows them alike.
	const runs = 201
	names := []string{"an empty Go program", "`gridkit --version`", "`gridkit check` of a 5×3 map"}
	cpu := make([][]time.Duration, len(names))
	for range runs {
		for i, words := range [][]string{{empty}, {gridkit, "--version"}, {gridkit, "check", small}} {
			took, err := job{words: words}.fastest(1)
			if err != nil {
				return err
			}
			cpu[i] = append(cpu[i], took.cpu)
		}
	}
	printHeader("command", "CPU time", "ratio")
	for i, name := range names {
		slices.Sort(cpu[i])
		printRow(name, quantile(cpu[i], 0.5), times(float64(cpu[i][runs/2])/float64(cpu[0][runs/2])))
	}
	return nil
}
