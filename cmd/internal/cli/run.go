// Package cli is the command line. Each command has a file, which reads flags,
// calls the library and prints the result.
package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
)

// An exit is an error that only sets the exit code: the command has already
// said all there is to say.
type exit int

const (
	exitNo      exit = 1 // done, and the answer is no
	exitFailed  exit = 2 // could not run
	exitStopped exit = 3 // stopped by a timeout, a budget or Ctrl-C
)

func (e exit) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// A console is one run's streams and files.
type console struct {
	stdin  io.Reader
	stdout io.Writer // unbuffered, for terminals and bulk output
	stderr io.Writer
	out    *bufio.Writer // results; Run flushes it and reports a failed write
	inputs inputList
}

// Run runs the command that args name, and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	con := &console{stdin: stdin, stdout: stdout, stderr: stderr, out: bufio.NewWriterSize(stdout, 64<<10)}
	root := con.rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(con.out)
	root.SetErr(stderr)

	err := root.ExecuteContext(ctx)
	if flushErr := con.out.Flush(); flushErr != nil {
		err = flushErr
	}
	code, said := errors.AsType[exit](err)
	switch {
	case err == nil:
		return 0
	case said:
		return int(code)
	case errors.Is(err, syscall.EPIPE):
		return int(exitFailed) // the reader has gone, as head does: end quietly
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		con.warn("stopped before the answer")
		return int(exitStopped)
	}
	con.warn("%s", help.Word(err, asFlag))
	return int(exitFailed)
}

// Command returns the tree of commands, for generating their manual pages.
func Command() *cobra.Command { return new(console).rootCommand() }

// warn prints one line on standard error, after the results so far.
func (con *console) warn(format string, args ...any) {
	_ = con.out.Flush() // the error is sticky, and Run reports it
	fmt.Fprintln(con.stderr, "gridkit:", textio.Printable(fmt.Sprintf(format, args...)))
}

// asFlag words a library's setting as the flag that gives it.
func asFlag(setting help.Setting) string {
	if setting.Value == "" {
		return "--" + setting.Name
	}
	return "--" + setting.Name + " " + setting.Value
}
