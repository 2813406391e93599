package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/level"
)

const (
	recheckSide = 200
	recheckRuns = 200
	loadClients = 4
	loadTime    = 5 * time.Second

	serverFindings = 200 // of each rule, as the server returns
	serverSearches = 4   // that the server runs at once
)

func webCommand() *cobra.Command {
	return plainCommand("web", "Re-check a map through the server, idle and while searches run", func() {
		measureRecheck()
		measureLoad()
	})
}

// A webServer is gridkit serve, in a process of its own on a free loopback port.
type webServer struct {
	address string
	client  *http.Client
	process *exec.Cmd
}

func startServer(flags ...string) webServer {
	process := exec.Command(gridkit, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	output := must(process.StdoutPipe())
	require(process.Start())
	line := must(bufio.NewReader(output).ReadString('\n')) // it fails only if the server has ended
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: loadClients}}
	return webServer{strings.TrimSpace(line), client, process}
}

func (s webServer) stop() { _ = errors.Join(s.process.Process.Kill(), s.process.Wait()) } // being killed is an error

func (s webServer) post(ctx context.Context, endpoint string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.address+"/api/v1/"+endpoint, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s: %s", endpoint, response.Status, answer)
	}
	return answer, errors.Join(err, response.Body.Close())
}

// pageRequest returns a map, and the request that the page sends to check it.
func pageRequest(kind mapKind) (text string, request []byte) {
	text = kind.text(recheckSide, rand.New(rand.NewPCG(1, 2)))
	return text, must(json.Marshal(map[string]any{"files": []map[string]string{{"path": kind.file, "text": text}}}))
}

// latencies times calls for as long as more says, and returns the times in order.
func latencies(more func(done int) bool, call func()) []time.Duration {
	var taken []time.Duration
	for more(len(taken)) {
		start := time.Now()
		call()
		taken = append(taken, time.Since(start))
	}
	slices.Sort(taken)
	return taken
}

func quantile(sorted []time.Duration, share float64) string {
	return fmt.Sprintf("%.2f ms", sorted[int(share*float64(len(sorted)-1))].Seconds()*1000)
}

func measureRecheck() {
	ctx := context.Background()
	s := startServer()
	defer s.stop()
	printHeader("200×200 map", "library call", "through the server", "answer")
	enough := func(done int) bool { return done < recheckRuns }
	for _, kind := range mapKinds {
		text, request := pageRequest(kind)
		var result *check.Result
		alone := latencies(enough, func() {
			result = must(check.Read(ctx, strings.NewReader(text), check.Options{Options: level.Options{Path: kind.file}, MaxFindings: serverFindings}))
		})
		var answer []byte
		served := latencies(enough, func() { answer = must(s.post(ctx, "project", request)) })
		if bytes.Count(answer, []byte(`"rule":`)) != len(result.Findings) {
			failf("%s: the server and the library disagree", kind.name)
		}
		printRow(kind.name, quantile(alone, 0.5), quantile(served, 0.5), fmt.Sprintf("%d kB", len(answer)/1000))
	}
}

func measureLoad() {
	printHeader("long searches", "checks a second", "median", "99th percentile", "slowest")
	for _, searches := range []int{0, 1, serverSearches} {
		taken := checkBeside(searches)
		rate := fmt.Sprintf("%.0f", float64(len(taken))/loadTime.Seconds())
		printRow(strconv.Itoa(searches), rate, quantile(taken, 0.5), quantile(taken, 0.99), quantile(taken, 1))
	}
}

// checkBeside has clients check a map without pause while searches run. It fails
// if any check does, or if a search ends first.
func checkBeside(searches int) []time.Duration {
	s := startServer()
	defer s.stop()
	_, request := pageRequest(mapKinds[0])
	row := `"` + strings.Repeat(".", 40) + `"`
	endless := `{"count":true,"puzzle":{"pieces":[{"set":"pentominoes","count":"any"}],"board":[` + strings.Repeat(row+",", 39) + row + `]}}`

	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	for range searches {
		go func() {
			answer, err := s.post(ctx, "pack", []byte(endless))
			cancel(errors.Join(fmt.Errorf("a search ended early: %s", answer), err))
		}()
	}
	var clients sync.WaitGroup
	taken := make([][]time.Duration, loadClients)
	end := time.Now().Add(loadTime)
	more := func(int) bool { return time.Now().Before(end) && ctx.Err() == nil }
	for i := range taken {
		clients.Go(func() {
			taken[i] = latencies(more, func() {
				if _, err := s.post(ctx, "project", request); err != nil {
					cancel(err)
				}
			})
		})
	}
	clients.Wait()
	require(context.Cause(ctx))
	return slices.Sorted(slices.Values(slices.Concat(taken...)))
}
