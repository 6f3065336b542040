package web

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"example.com/catalog/cmd/catalog/internal/console/table"
	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/store/catalogue"
)

// download streams the whole selection.
func (r request) download() error {
	s, err := r.selection()
	if err != nil {
		return r.failing(s, err)
	}
	p := s.problem
	stored, err := r.snapshot.List(r.Context(), catalogue.Of(p))
	if err != nil {
		return err
	}
	if len(s.query) == 0 && len(stored) == 1 && stored[0].Scope.Kind == catalogue.EachStart {
		s = s.changed(params.Narrowing(p, stored[0].Scope))
	}
	if s.filter.FromSample || s.filter.Partial {
		s, _ = r.trulyShortest(s)
	}
	// The status goes out with the first row, so look first for what would be an error page.
	none := s.filter
	none.Limit = new(int64(0))
	for _, err := range r.snapshot.Select(r.Context(), catalogue.Of(p), none) {
		if _, unknown := errors.AsType[*catalogue.NotKnown](err); unknown {
			return notFound("These "+noun(p)+"s are not listed in this catalogue, so there is nothing to download.",
				link{s.url(), "What is known of them"})
		}
		return r.failing(s, err)
	}
	_ = http.NewResponseController(r.out).SetWriteDeadline(time.Now().Add(downloadTime)) // else the server's own applies
	r.out.Header().Set("Content-Type", "text/csv; charset=utf-8")
	r.out.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s.csv"`, s.fileName()))
	if table.Classes(r.out, table.CSV, r.snapshot.SelectText(r.Context(), catalogue.Of(p), s.filter, table.ClassLine)) != nil {
		return errBrokenOff
	}
	return nil
}

var notForNames = regexp.MustCompile(`[^a-z0-9.]+`)

// fileName says which part of the board it is. Where that would be too long, a hash keeps two selections apart.
func (s selection) fileName() string {
	const longest = 120
	flags := strings.Join(params.Flags(url.Values(s.query)), " ")
	name := s.puzzle() + "-" + s.problem.Board() + notForNames.ReplaceAllString(strings.ToLower(flags), "-")
	if len(name) > longest {
		return fmt.Sprintf("%.*s-%.4x", longest, name, sha256.Sum256([]byte(name)))
	}
	return name
}
