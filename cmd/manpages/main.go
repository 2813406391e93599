// Manpages writes a manual page for each command into the folder that its
// argument names. It is not part of the binary, which would then carry a
// Markdown renderer.
package main

import (
	"log"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/gridkit/gridkit/cmd/internal/cli"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: manpages FOLDER")
	}
	root := cli.Command()
	root.DisableAutoGenTag = true
	escapeHelp(root)
	if err := doc.GenManTree(root, &doc.GenManHeader{Source: "gridkit", Manual: "gridkit manual"}, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

var markdown = strings.NewReplacer("*", `\*`, "_", `\_`, "#", `\#`, "<", `\<`)

// escapeHelp keeps help as written: cobra reads it as Markdown, where a mine
// starts emphasis and the rows of a table run together.
func escapeHelp(command *cobra.Command) {
	paragraphs := strings.Split(command.Long, "\n\n")
	for i, paragraph := range paragraphs {
		if strings.Contains("\n"+paragraph, "\n  ") {
			paragraphs[i] = "```\n" + paragraph + "\n```"
		} else {
			paragraphs[i] = markdown.Replace(paragraph)
		}
	}
	command.Long = strings.Join(paragraphs, "\n\n")
	command.Flags().VisitAll(func(flag *pflag.Flag) { flag.Usage = markdown.Replace(flag.Usage) })
	for _, sub := range command.Commands() {
		escapeHelp(sub)
	}
}
