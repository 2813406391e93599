package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/web"
)

const (
	loopback      = "127.0.0.1"
	defaultListen = loopback + ":4743" // GRID on a telephone's keys
)

func (con *console) serveCommand() *cobra.Command {
	var opts web.Options
	command := &cobra.Command{
		Use:   "serve",
		Short: "Draw a map, play a board and solve a puzzle in the browser",
		Long: `Serve the web page, and the JSON API behind it, until Ctrl-C.

The first line of output is the page's address. Only this machine can reach it,
unless --listen names another interface. The page works offline, and the server
reads no files.`,
		Example: `  gridkit serve
  gridkit serve --listen 127.0.0.1:0     # any free port
  gridkit serve --timeout 1h             # for long counts`,
		Args: cobra.NoArgs,
	}
	address := command.Flags().String("listen", defaultListen, "the `HOST:PORT` to listen on; port 0 picks a free one")
	addFlag(command, &opts.Timeout, "timeout", "TIME", fmt.Sprintf("stop each search after this long (default %gm)", web.DefaultTimeout.Minutes()), parseDuration)
	command.Flags().IntVar(&opts.Searches, "searches", web.DefaultSearches, "run at most `N` searches at once")
	threadsFlag(command, &opts.Threads)

	command.RunE = func(command *cobra.Command, _ []string) error {
		if opts.Searches < 1 || opts.Searches > maxThreads {
			return fmt.Errorf("--searches %d: use 1 to %d", opts.Searches, maxThreads)
		}
		host, port, err := parseListen(*address)
		if err != nil {
			return fmt.Errorf("--listen %q: %w", *address, err)
		}
		ctx, stop := stoppable(command.Context(), 0)
		defer stop()
		listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
		if err != nil && !command.Flags().Changed("listen") {
			listener, err = net.Listen("tcp", loopback+":0") // the usual port is taken
		}
		if err != nil {
			return fmt.Errorf("%w: choose another address with --listen", err)
		}
		opts.Host = host
		con.announce(listener.Addr().(*net.TCPAddr))
		return web.Serve(ctx, listener, opts)
	}
	return command
}

// parseListen takes a port without a host to be on loopback, so that only an
// explicit address opens the server to others.
func parseListen(address string) (host, port string, err error) {
	host, port, err = net.SplitHostPort(address)
	if err != nil {
		port = address
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", "", errors.New("use HOST:PORT with a port from 0 to 65535, such as " + defaultListen)
	}
	return cmp.Or(host, loopback), port, nil
}

func (con *console) announce(bound *net.TCPAddr) {
	shown := *bound
	if bound.IP.IsUnspecified() {
		shown.IP = net.ParseIP(loopback)
	}
	fmt.Fprintf(con.stdout, "http://%s\n", &shown)
	if !bound.IP.IsLoopback() {
		con.warn("anyone who can reach this machine can use the server: it has no passwords")
	}
	if isTerminal(con.stderr) {
		fmt.Fprintln(con.stderr, "Open that address in a browser. Ctrl-C stops the server.")
	}
}
