package cli

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestServePrintsItsAddressAndEndsCleanly(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	output, stdout := io.Pipe()
	code := make(chan int)
	go func() {
		exited := Run(ctx, []string{"serve", "--listen", ":0"}, nil, stdout, io.Discard)
		_ = stdout.Close()
		code <- exited
	}()
	line, _ := bufio.NewReader(output).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+\n$`).MatchString(line) {
		t.Fatalf("the first line is %q", line)
	}
	address := strings.TrimSpace(line)

	page, err := http.Get(address)
	if err != nil || page.StatusCode != http.StatusOK || page.Body.Close() != nil {
		t.Errorf("got %v, %v", page, err)
	}
	var stderr strings.Builder
	if Run(ctx, []string{"serve", "--listen", strings.TrimPrefix(address, "http://")}, nil, io.Discard, &stderr) != 2 ||
		!strings.Contains(stderr.String(), "choose another address") {
		t.Errorf("a second server on the same port said %q", &stderr)
	}

	stop()
	if got := <-code; got != 0 {
		t.Errorf("exit code %d", got)
	}
}
