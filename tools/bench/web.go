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
	return plainCommand("web", "Re-check a map through the server, idle and while searches run", func(ctx context.Context) error {
		if err := measureRecheck(ctx); err != nil {
			return err
		}
		return measureLoad(ctx)
	})
}

// A webServer is gridkit serve, in a process of its own on a free loopback port.
type webServer struct {
	address string
	client  *http.Client
}

func startServer(flags ...string) (server webServer, stop func(), err error) {
	process := exec.Command(gridkit, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	output, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return server, nil, err
	}
	stop = func() { _ = errors.Join(process.Process.Kill(), process.Wait()) } // being killed is an error
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		stop()
	}
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: loadClients}}
	return webServer{strings.TrimSpace(line), client}, stop, err
}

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
func pageRequest(kind mapKind) (text, request []byte, err error) {
	var file bytes.Buffer
	if err := kind.write(&file, recheckSide, rand.New(rand.NewPCG(1, 2))); err != nil {
		return nil, nil, err
	}
	request, err = json.Marshal(map[string]any{"files": []map[string]string{{"path": kind.file, "text": file.String()}}})
	return file.Bytes(), request, err
}

// latencies times calls for as long as more says, and returns the times in order.
func latencies(more func(done int) bool, call func() error) ([]time.Duration, error) {
	var taken []time.Duration
	for more(len(taken)) {
		start := time.Now()
		if err := call(); err != nil {
			return nil, err
		}
		taken = append(taken, time.Since(start))
	}
	slices.Sort(taken)
	return taken, nil
}

func quantile(sorted []time.Duration, share float64) string {
	return fmt.Sprintf("%.2f ms", sorted[int(share*float64(len(sorted)-1))].Seconds()*1000)
}

func measureRecheck(ctx context.Context) error {
	s, stop, err := startServer()
	if err != nil {
		return err
	}
	defer stop()
	printHeader("200×200 map", "library call", "through the server", "answer")
	enough := func(done int) bool { return done < recheckRuns }
	for _, kind := range mapKinds {
		text, request, err := pageRequest(kind)
		if err != nil {
			return err
		}
		var result *check.Result
		alone, errAlone := latencies(enough, func() (err error) {
			result, err = check.Read(ctx, bytes.NewReader(text), check.Options{Options: level.Options{Path: kind.file}, MaxFindings: serverFindings})
			return err
		})
		var answer []byte
		served, errServed := latencies(enough, func() (err error) {
			answer, err = s.post(ctx, "project", request)
			return err
		})
		if err := errors.Join(errAlone, errServed); err != nil {
			return err
		}
		if bytes.Count(answer, []byte(`"rule":`)) != len(result.Findings) {
			return fmt.Errorf("%s: the server and the library disagree", kind.name)
		}
		printRow(kind.name, quantile(alone, 0.5), quantile(served, 0.5), fmt.Sprintf("%d kB", len(answer)/1000))
	}
	return nil
}

func measureLoad(ctx context.Context) error {
	printHeader("long searches", "checks a second", "median", "99th percentile", "slowest")
	for _, searches := range []int{0, 1, serverSearches} {
		s, stop, err := startServer()
		if err != nil {
			return err
		}
		taken, err := s.checkBeside(ctx, searches)
		stop()
		if err != nil {
			return err
		}
		rate := fmt.Sprintf("%.0f", float64(len(taken))/loadTime.Seconds())
		printRow(strconv.Itoa(searches), rate, quantile(taken, 0.5), quantile(taken, 0.99), quantile(taken, 1))
	}
	return nil
}

// checkBeside has clients check a map without pause while searches run. It fails
// if any check does, or if a search ends first.
func (s webServer) checkBeside(ctx context.Context, searches int) ([]time.Duration, error) {
	_, request, err := pageRequest(mapKinds[0])
	if err != nil {
		return nil, err
	}
	row := `"` + strings.Repeat(".", 40) + `"`
	endless := `{"count":true,"puzzle":{"pieces":[{"set":"pentominoes","count":"any"}],"board":[` + strings.Repeat(row+",", 39) + row + `]}}`

	ctx, cancel := context.WithCancelCause(ctx)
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
	for i := range taken {
		clients.Go(func() {
			var err error
			taken[i], err = latencies(func(int) bool { return time.Now().Before(end) }, func() error {
				_, err := s.post(ctx, "project", request)
				return err
			})
			if err != nil {
				cancel(err)
			}
		})
	}
	clients.Wait()
	return slices.Sorted(slices.Values(slices.Concat(taken...))), context.Cause(ctx)
}
