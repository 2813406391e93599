package main

import (
	"context"
	"errors"
	"fmt"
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

	names := []string{"an empty Go program", "`gridkit --version`", "`gridkit check` of a 5×3 map"}
	medians, err := medianTimes([][]string{{empty}, {gridkit, "--version"}, {gridkit, "check", small}})
	if err != nil {
		return err
	}
	printHeader("command", "CPU time", "ratio")
	for i, median := range medians {
		printRow(names[i], fmt.Sprintf("%.2f ms", median.Seconds()*1000), times(float64(median)/float64(medians[0])))
	}
	return nil
}

// medianTimes runs some commands by turns, and returns the median CPU time of each.
func medianTimes(commands [][]string) ([]time.Duration, error) {
	const runs = 201
	all := make([][]time.Duration, len(commands))
	for range runs {
		for i, words := range commands {
			took, err := measure(exec.Command(words[0], words[1:]...))
			if err != nil {
				return nil, err
			}
			all[i] = append(all[i], took.cpu)
		}
	}
	var medians []time.Duration
	for _, took := range all {
		slices.Sort(took)
		medians = append(medians, took[runs/2])
	}
	return medians, nil
}
