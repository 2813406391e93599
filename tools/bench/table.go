package main

import (
	"fmt"
	"strings"
)

// printHeader starts a Markdown table.
func printHeader(columns ...string) {
	fmt.Println()
	printRow(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// times writes a ratio, as in "3.2×".
func times(ratio float64) string {
	if ratio < 2 {
		return fmt.Sprintf("%.2f×", ratio)
	}
	return fmt.Sprintf("%.1f×", ratio)
}
