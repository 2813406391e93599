package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// The page loads nothing from elsewhere and never turns a string into markup,
// so the policy can forbid both.
const contentSecurityPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; " +
	"frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard stops other web sites from using the server through a visitor's browser.
func guard(listenHost string, next http.Handler) http.Handler {
	var origins http.CrossOriginProtection
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		switch {
		case !knownHost(r.Host, listenHost):
			refuse(w, forbidden, "this server does not answer to the name %q: use the address that it printed", r.Host)
		case origins.Check(r) != nil:
			refuse(w, forbidden, "requests from other sites are refused")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// knownHost reports whether a Host header names this server. A site that points
// its own name at this machine (DNS rebinding) still sends that name, and so
// fails. The port is left free, for tunnels.
func knownHost(header, listenHost string) bool {
	host := (&url.URL{Host: header}).Hostname()
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || !isLoopback(listenHost)
	}
	return isLocalhost(host) || host != "" && strings.EqualFold(host, listenHost)
}

func isLoopback(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback()
	}
	return host == "" || isLocalhost(host)
}

func isLocalhost(host string) bool {
	return strings.EqualFold(strings.TrimSuffix(host, "."), "localhost")
}
