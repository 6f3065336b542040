package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// OnlyLocal refuses a request that names the server other than by a loopback
// address, as localhost, or as it was told to listen. A web page can point its own
// name at this machine, and would then be allowed to read the answers.
func OnlyLocal(next http.Handler, listen string) http.Handler {
	hostname := func(host string) string {
		return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := hostname(r.Host)
		if address, _ := netip.ParseAddr(name); !address.IsLoopback() && name != "localhost" && name != hostname(listen) {
			http.Error(w, "This catalogue is served to its own machine only; open it as localhost or 127.0.0.1.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
