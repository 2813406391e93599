package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridkit/gridkit/internal/textio"
)

// stdinName stands for standard input in messages.
const stdinName = "<stdin>"

// optionalFile returns the first argument, or "-" if there is none.
func optionalFile(args []string) string {
	if len(args) == 0 {
		return "-"
	}
	return args[0]
}

// openInput opens the file at path, or standard input for "-", and returns its
// name for messages. From then on, no output can replace the file.
func (con *console) openInput(path string) (name string, file io.ReadCloser, err error) {
	if path == "-" {
		if isTerminal(con.stdin) {
			con.warn("reading standard input; end it with Ctrl-D, or name a file")
		}
		return stdinName, io.NopCloser(con.stdin), nil
	}
	con.protect(path)
	file, err = os.Open(path)
	return path, file, inputError(path, err)
}

// expandWildcards replaces each pattern by the files that match it, which the
// shells of Windows leave to the program. A file's own name is never a pattern.
func expandWildcards(args []string) []string {
	var paths []string
	for _, arg := range args {
		matches := []string{arg}
		if _, err := os.Lstat(arg); err != nil {
			found, _ := filepath.Glob(arg) // a bad pattern is reported as a missing file
			if len(found) > 0 {
				matches = found
			}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// withInput passes read the file that [console.openInput] opens, and puts its
// name before any error.
func (con *console) withInput(path string, read func(io.Reader) error) error {
	name, file, err := con.openInput(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read from
	return inputError(name, read(file))
}

// readInput is withInput for a reader that returns a value.
func readInput[T any](con *console, path string, read func(io.Reader) (T, error)) (value T, err error) {
	err = con.withInput(path, func(r io.Reader) (err error) {
		value, err = read(r)
		return err
	})
	return value, err
}

func inputError(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		if pathErr.Op == "write" {
			return err // a streaming command's output failed, not its input
		}
		if pathErr.Path == name {
			err = pathErr.Err
		}
	}
	return textio.InFile(name, err)
}
