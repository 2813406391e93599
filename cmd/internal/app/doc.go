// Package app holds every use case once: a typed request, its validation, and a
// typed result. The command line, the terminal game, the server and the static
// site only translate to and from these.
//
// A use case knows no transport. It prints nothing, and reads and writes files
// only through what its request gives it. Its errors mention options as
// settings of package help, which each front end words.
package app
