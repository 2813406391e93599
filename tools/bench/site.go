package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/internal/browser"
)

const siteRuns = 5

func siteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "site [DIR]",
		Short: "Load the static site in Chromium, and compare its engine with the server",
		Long:  "Measure the static site in DIR, as scripts/site wrote it. Without DIR, build it first.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 1 {
				return measureSite(args[0])
			}
			folder := filepath.Join(scratch, "site")
			if _, err := measure(exec.Command("go", "run", "./cmd/site", folder)); err != nil {
				return err
			}
			return measureSite(folder)
		},
	}
}

func measureSite(folder string) error {
	host := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer host.Close()
	server, stop, err := startServer("--threads", "1")
	if err != nil {
		return err
	}
	defer stop()

	size, err := sizeOfFolder(folder)
	if err != nil {
		return err
	}
	fmt.Printf("The site is %.2f MB, as it is stored and sent.\n", float64(size)/1e6)

	printHeader("first verdict, new profile", "median", "slowest")
	for _, page := range []struct{ name, address string }{{"site", host.URL}, {"server", server.address}} {
		taken, err := coldLoads(page.address)
		if err != nil {
			return err
		}
		printRow(page.name, fmt.Sprintf("%.0f ms", taken[siteRuns/2]), fmt.Sprintf("%.0f ms", taken[siteRuns-1]))
	}
	return compareEngines(host.URL, server.address)
}

func sizeOfFolder(folder string) (int64, error) {
	var size int64
	err := fs.WalkDir(os.DirFS(folder), ".", func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			size += info.Size()
		}
		return err
	})
	return size, err
}

// inNewBrowser opens a page with an empty cache, and runs a script in it.
func inNewBrowser(address, script string) (string, error) {
	chromium, err := browser.StartChromium()
	if err != nil {
		return "", err
	}
	defer chromium.Close()
	window, err := chromium.Open()
	if err != nil {
		return "", err
	}
	defer window.Close()
	if err := window.Navigate(address); err != nil {
		return "", err
	}
	return window.Evaluate(script)
}

// coldLoads returns the milliseconds from the start of navigation to the verdict, in order.
func coldLoads(address string) ([]float64, error) {
	const awaitVerdict = `(async () => {
		while (!document.querySelector("#maps-verdict")?.textContent.includes("1 error")) await new Promise((wake) => setTimeout(wake, 4));
		return String(performance.now());
	})()`
	var taken []float64
	for range siteRuns {
		text, err := inNewBrowser(address, awaitVerdict)
		if err != nil {
			return nil, err
		}
		milliseconds, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return nil, err
		}
		taken = append(taken, milliseconds)
	}
	slices.Sort(taken)
	return taken, nil
}

// A siteJob is a request, and the field of its answer on which both engines must agree.
type siteJob struct {
	Name, Route, Field string
	Request            json.RawMessage
}

func siteJobs() ([]siteJob, error) {
	_, checkRequest, err := pageRequest(mapKinds[0])
	board := strings.Repeat(`"..........",`, 5) + `".........."`
	return []siteJob{
		{"check a 200×200 map", "project", "maps", checkRequest},
		{"deal expert with no guess", "mines/new", "grid", []byte(`{"preset":"expert","no_guess":true,"seed":"1"}`)},
		{"count the 6×10 pentominoes", "pack", "count", []byte(`{"count":true,"puzzle":{"pieces":[{"set":"pentominoes"}],"board":[` + board + `]}}`)},
	}, err
}

type siteTiming struct {
	Milliseconds float64
	Answer       json.RawMessage
}

// timeJobs has the page ask each job several times, and returns the medians.
func timeJobs(address string, jobs []siteJob) ([]siteTiming, error) {
	const script = `(async (jobs, runs) => {
		const { ask } = await import(new URL("js/lib/engine.js", location.href));
		const timings = [];
		for (const { Route, Field, Request } of jobs) {
			const answer = (await ask(Route, Request))[Field]; // which also warms the engine up
			const taken = [];
			while (taken.length < runs) {
				const start = performance.now();
				await ask(Route, Request);
				taken.push(performance.now() - start);
			}
			timings.push({ answer, milliseconds: taken.sort((a, b) => a - b)[runs >> 1] });
		}
		return JSON.stringify(timings);
	})(%s, %d)`
	list, err := json.Marshal(jobs)
	if err != nil {
		return nil, err
	}
	text, err := inNewBrowser(address, fmt.Sprintf(script, list, siteRuns))
	if err != nil {
		return nil, err
	}
	var timings []siteTiming
	err = json.Unmarshal([]byte(text), &timings)
	return timings, err
}

func compareEngines(siteAddress, serverAddress string) error {
	jobs, err := siteJobs()
	if err != nil {
		return err
	}
	onSite, err := timeJobs(siteAddress, jobs)
	if err != nil {
		return err
	}
	onServer, err := timeJobs(serverAddress, jobs)
	if err != nil {
		return err
	}
	printHeader("asked from the page", "server, one thread", "site", "site ÷ server")
	for i, job := range jobs {
		if len(onSite[i].Answer) == 0 || !slices.Equal(onSite[i].Answer, onServer[i].Answer) {
			return fmt.Errorf("%s: the site and the server disagree", job.Name)
		}
		site := onSite[i].Milliseconds
		server := onServer[i].Milliseconds
		printRow(job.Name, fmt.Sprintf("%.1f ms", server), fmt.Sprintf("%.1f ms", site), times(site/server))
	}
	return nil
}
