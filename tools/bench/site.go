package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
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
		Run: func(_ *cobra.Command, args []string) {
			if len(args) == 0 {
				args = []string{filepath.Join(scratch, "site")}
				run("go", "run", "./cmd/site", args[0])
			}
			measureSite(args[0])
		},
	}
}

func measureSite(folder string) {
	host := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer host.Close()
	server := startServer("--threads", "1")
	defer server.stop()

	fmt.Printf("The site is %.2f MB, as it is stored and sent.\n", float64(sizeOfFolder(folder))/1e6)

	printHeader("first verdict, new profile", "median", "slowest")
	for _, page := range []struct{ name, address string }{{"site", host.URL}, {"server", server.address}} {
		taken := coldLoads(page.address)
		printRow(page.name, fmt.Sprintf("%.0f ms", taken[siteRuns/2]), fmt.Sprintf("%.0f ms", taken[siteRuns-1]))
	}
	compareEngines(host.URL, server.address)
}

func sizeOfFolder(folder string) int64 {
	var size int64
	require(fs.WalkDir(os.DirFS(folder), ".", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			size += must(entry.Info()).Size()
		}
		return err
	}))
	return size
}

// inNewBrowser opens a page with an empty cache, and runs a script in it.
func inNewBrowser(address, script string) string {
	chromium := must(browser.StartChromium())
	defer chromium.Close()
	window := must(chromium.Open())
	defer window.Close()
	require(window.Navigate(address))
	return must(window.Evaluate(script))
}

// coldLoads returns the milliseconds from the start of navigation to the verdict, in order.
func coldLoads(address string) []float64 {
	const awaitVerdict = `(async () => {
		while (!document.querySelector("#maps-verdict")?.textContent.includes("1 error")) await new Promise((wake) => setTimeout(wake, 4));
		return String(performance.now());
	})()`
	var taken []float64
	for range siteRuns {
		taken = append(taken, must(strconv.ParseFloat(inNewBrowser(address, awaitVerdict), 64)))
	}
	slices.Sort(taken)
	return taken
}

// A siteJob is a request, and the field of its answer on which both engines must agree.
type siteJob struct {
	Name, Route, Field string
	Request            json.RawMessage
}

func siteJobs() []siteJob {
	_, checkRequest := pageRequest(mapKinds[0])
	board := strings.Repeat(`"..........",`, 5) + `".........."`
	return []siteJob{
		{"check a 200×200 map", "project", "maps", checkRequest},
		{"deal expert with no guess", "mines/new", "grid", []byte(`{"preset":"expert","no_guess":true,"seed":"1"}`)},
		{"count the 6×10 pentominoes", "pack", "count", []byte(`{"count":true,"puzzle":{"pieces":[{"set":"pentominoes"}],"board":[` + board + `]}}`)},
	}
}

type siteTiming struct {
	Milliseconds float64
	Answer       json.RawMessage
}

// timeJobs has the page ask each job several times, and returns the medians.
func timeJobs(address string, jobs []siteJob) []siteTiming {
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
	text := inNewBrowser(address, fmt.Sprintf(script, must(json.Marshal(jobs)), siteRuns))
	var timings []siteTiming
	require(json.Unmarshal([]byte(text), &timings))
	return timings
}

func compareEngines(siteAddress, serverAddress string) {
	jobs := siteJobs()
	onSite := timeJobs(siteAddress, jobs)
	onServer := timeJobs(serverAddress, jobs)
	printHeader("asked from the page", "server, one thread", "site", "site ÷ server")
	for i, job := range jobs {
		if len(onSite[i].Answer) == 0 || !slices.Equal(onSite[i].Answer, onServer[i].Answer) {
			failf("%s: the site and the server disagree", job.Name)
		}
		site := onSite[i].Milliseconds
		server := onServer[i].Milliseconds
		printRow(job.Name, fmt.Sprintf("%.1f ms", server), fmt.Sprintf("%.1f ms", site), times(site/server))
	}
}
