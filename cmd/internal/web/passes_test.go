package web

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridkit/gridkit/internal/browser"
)

// A pass is one way to run the browser tests. GRIDKIT_BROWSER_PASSES lists the
// passes to run, with commas, or is "all". The default, "quick", is the server with
// only the main job of each view, since each page costs seconds.
type pass struct {
	name    string
	delay   time.Duration // of each request to the API
	site    bool
	firefox bool
}

var passes = []pass{
	{name: "server"},
	{name: "quick"},
	{name: "slow", delay: 400 * time.Millisecond},
	{name: "site", site: true},
	{name: "firefox", firefox: true},
	{name: "firefox-site", firefox: true, site: true},
}

// sitePath is deep, since the site must work from any folder of a host.
const sitePath = "/some/folder/"

var (
	cleanups  []func()
	cleanupMu sync.Mutex

	chromium = sync.OnceValues(func() (browser.Browser, error) { return closeAtExit(browser.StartChromium()) })
	firefox  = sync.OnceValues(func() (browser.Browser, error) { return closeAtExit(browser.StartFirefox()) })
)

func TestMain(m *testing.M) {
	m.Run()
	for _, cleanup := range cleanups {
		cleanup()
	}
}

func atExit(cleanup func()) {
	cleanupMu.Lock()
	defer cleanupMu.Unlock()
	cleanups = append(cleanups, cleanup)
}

func closeAtExit(started browser.Browser, err error) (browser.Browser, error) {
	if err == nil {
		atExit(started.Close)
	}
	return started, err
}

// siteFolder builds the site, unless GRIDKIT_SITE names a folder that holds it.
var siteFolder = sync.OnceValue(func() string {
	if built := os.Getenv("GRIDKIT_SITE"); built != "" {
		return built
	}
	folder := must(os.MkdirTemp("", "gridkit-site"))
	atExit(func() { _ = os.RemoveAll(folder) })
	if log, err := exec.Command("go", "run", "../../site", folder).CombinedOutput(); err != nil {
		panic(string(log))
	}
	return folder
})

// inBrowser runs a test in Chromium: on the server, the slow server and the site.
func inBrowser(t *testing.T, test func(*tab)) {
	inPasses(t, test, "server", "slow", "site")
}

// onServerAndSite is inBrowser for a test that does not turn on when an answer comes.
func onServerAndSite(t *testing.T, test func(*tab)) {
	inPasses(t, test, "server", "site")
}

// inEveryBrowser runs a view's main job, by default and in Firefox too.
func inEveryBrowser(t *testing.T, test func(*tab)) {
	inPasses(t, test, "quick", "server", "slow", "site", "firefox", "firefox-site")
}

// inPasses runs a test in those of the named passes that are switched on.
func inPasses(t *testing.T, test func(*tab), names ...string) {
	if testing.Short() {
		t.Skip("the browser is too slow for -short")
	}
	t.Parallel()
	chosen := os.Getenv("GRIDKIT_BROWSER_PASSES")
	if chosen == "" {
		chosen = "quick"
	}
	for _, p := range passes {
		isOn := chosen == "all" && p.name != "quick" || slices.Contains(strings.Split(chosen, ","), p.name)
		if isOn && slices.Contains(names, p.name) {
			t.Run(p.name, func(t *testing.T) { test(newTab(t, p)) })
		}
	}
}

func (p pass) openWindow(t *testing.T) browser.Window {
	start := chromium
	if p.firefox {
		start = firefox
	}
	started, err := start()
	if errors.Is(err, browser.ErrNotFound) && os.Getenv("GRIDKIT_BROWSER_REQUIRED") != "1" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return must(started.Open())
}

// A host serves one test's page. Its port gives the test storage of its own.
type host struct {
	*httptest.Server
	home string // the page's address

	mu       sync.Mutex
	down     bool
	requests []string // each as its method and path
	replaced sync.Map // of a file's content, by its path
}

func (p pass) startHost(t *testing.T) *host {
	handler := newHandler(Options{Threads: 1})
	path := "/"
	if p.site {
		handler = http.StripPrefix(sitePath, http.FileServer(http.Dir(siteFolder())))
		path = sitePath
	}
	h := &host{}
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !h.admit(r) {
			panic(http.ErrAbortHandler) // hangs up
		}
		if strings.HasPrefix(r.URL.Path, "/api/") {
			time.Sleep(p.delay)
		}
		if content, isReplaced := h.replaced.Load(r.URL.Path); isReplaced {
			_, _ = w.Write(content.([]byte))
			return
		}
		handler.ServeHTTP(w, r)
	}))
	h.home = h.URL + path
	t.Cleanup(func() {
		h.CloseClientConnections()
		h.Close()
	})
	return h
}

func (h *host) admit(r *http.Request) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.requests = append(h.requests, r.Method+" "+r.URL.Path)
	return !h.down
}

func (h *host) seen() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

func (h *host) replace(path string, content []byte) { h.replaced.Store(path, content) }

// setDown stops the host, or starts it again.
func (h *host) setDown(down bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.down = down
}
