// Package web is a read-only browser for a catalogue. No request stores anything, reads a file by name
// or searches for more than a few seconds, and no page needs anything from the network.
package web

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"math/big"
	"net/http"
	"strings"
	"sync"
	"time"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/picture"
	"example.com/catalog/solver/words"
	"example.com/catalog/store"
	"example.com/catalog/store/catalogue"
)

const (
	// PageTime is how long a page may take. A download may take downloadTime.
	PageTime     = 20 * time.Second
	downloadTime = 15 * time.Minute
	// MaxRequestBytes bounds a request's address and headers, and also its body.
	MaxRequestBytes = 256 << 10
)

// patience is how long a whole page may take, and how long it looks for its boards and for each set of
// figures or example. Boards that would take longer are left to a further page, and the total arrives after this one.
type patience struct{ page, boards, figures time.Duration }

var (
	//go:embed pages
	pageFiles embed.FS
	//go:embed static
	staticFiles embed.FS
)

type site struct {
	patience
	catalogue catalogue.Catalogue
	shell     params.Shell
	pages     *template.Template
	// windowPictures has those of the front page, by their problems.
	windowPictures sync.Map
}

// Handler serves the catalogue at a path, which should be absolute, since the pages' commands name it. Each request
// opens it afresh, so the pages follow a catalogue that is being filled, and a slow visitor keeps no writer out.
func Handler(path string) http.Handler {
	return newHandler(path, patience{page: PageTime, boards: 1500 * time.Millisecond, figures: 700 * time.Millisecond})
}

func newHandler(path string, limits patience) http.Handler {
	pages := template.Must(template.New("").Funcs(template.FuncMap{"grouped": words.Grouped[*big.Int],
		"plural": plural, "rowsFor": rowsFor}).ParseFS(pageFiles, "pages/*.html"))
	s := &site{patience: limits, catalogue: catalogue.Catalogue{Path: path}, shell: params.Shell{DB: path}, pages: pages}
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.handle(s.page, request.front))
	mux.Handle("GET /ask", s.handle(s.page, request.ask))
	mux.Handle("GET /p/{puzzle}/{board}", s.handle(s.page, request.gallery))
	mux.Handle("GET /p/{puzzle}/{board}/total.html", s.handle(s.page, request.lateTotal))
	mux.Handle("GET /p/{puzzle}/{board}/export.csv", s.handle(downloadTime, request.download))
	mux.Handle("GET /p/{puzzle}/{board}/puzzle", s.handle(s.page, request.puzzles))
	mux.Handle("GET /p/{puzzle}/{board}/puzzle.pdf", s.handle(s.page, request.puzzles))
	mux.Handle("GET /p/{puzzle}/{board}/{key}", s.handle(s.page, request.class))
	mux.Handle("GET /check", s.handle(s.page, request.checkForm))
	mux.Handle("POST /check", s.handle(s.page, request.check))
	mux.Handle("GET /solve", s.handle(s.page, request.solve))
	mux.Handle("POST /solve", s.handle(s.page, request.solve))
	mux.Handle("GET /static/{file}", http.FileServerFS(staticFiles))
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if path, slashed := strings.CutSuffix(r.URL.EscapedPath(), "/"); slashed {
			http.Redirect(w, r, query(r.URL.Query()).on(path), http.StatusMovedPermanently)
			return
		}
		s.fail(w, r, notFound("There is no page at this address."))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy+"frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		r.Body = http.MaxBytesReader(w, r.Body, MaxRequestBytes)
		mux.ServeHTTP(w, r)
	})
}

const policy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; form-action 'self'; frame-src 'self'; "

// A request is one visit, with its snapshot of the catalogue.
type request struct {
	*http.Request
	*site
	out      http.ResponseWriter
	snapshot *catalogue.Catalogue
}

func (s *site) handle(limit time.Duration, serve func(request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), limit)
		defer cancel()
		// The body is read first, so that a slow sender holds no snapshot.
		err := r.ParseForm()
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			err = &failure{status: http.StatusRequestEntityTooLarge, Title: "That is too much for a page",
				Text:    "A page takes up to 256 KB. The command line judges files of any usual size.",
				Command: "catalog check --help", Ways: []link{{"/check", "Paste something shorter"}}}
		} else if err != nil {
			err = solver.Refusal("the address or the form is malformed: " + err.Error())
		} else {
			// A page sends nothing until it is whole, so one that met a change can begin again.
			for err = store.ErrChanged; errors.Is(err, store.ErrChanged); {
				err = s.catalogue.Snapshot(ctx, func(c *catalogue.Catalogue) error {
					return serve(request{r.WithContext(ctx), s, w, c})
				})
				if errors.Is(err, store.ErrChanged) {
					err = cmp.Or(ctx.Err(), err)
				}
			}
		}
		if errors.Is(err, errBrokenOff) {
			panic(http.ErrAbortHandler) // net/http's way to drop a connection, so that half a file does not pass for a whole one
		}
		if err != nil {
			s.fail(w, r, err)
		}
	})
}

var errBrokenOff = errors.New("the download was broken off")

type link struct{ URL, Text string }

type page interface {
	*failure | frontPage | *galleryPage | total | classPage | checkPage | *puzzlePage | *solvePage
}

// show renders a whole page before sending any of it.
func show[P page](s *site, w http.ResponseWriter, status int, name string, data P) error {
	var body bytes.Buffer
	if err := s.pages.ExecuteTemplate(&body, name+".html", data); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = body.WriteTo(w) // the visitor has left
	return nil
}

// send makes a whole file before sending any of it.
func (r request) send(kind, name string, write func(io.Writer) error) error {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	r.out.Header().Set("Content-Type", kind)
	r.out.Header().Set("Content-Disposition", fmt.Sprintf(`inline; filename="%s"`, name))
	_, _ = file.WriteTo(r.out) // the visitor has left
	return nil
}

func (r request) redirect(address string) error {
	http.Redirect(r.out, r.Request, address, http.StatusSeeOther)
	return nil
}

// maxDrawn is the most squares that a page draws for one board.
const maxDrawn = 250 * 250

// drawing is a picture as inline SVG, or empty if it is too large. One of many is small.
func drawing(p solver.Problem, title string, small bool, draw func() picture.Picture) template.HTML {
	var svg bytes.Buffer
	if p.Size().Area() > maxDrawn ||
		(picture.Sheet{Title: title, Inline: true, Small: small, Pictures: []picture.Picture{draw()}}).SVG(&svg) != nil {
		return ""
	}
	return template.HTML(svg.String()) // the renderer escapes its text
}

func drawSolution(p solver.Problem, s solver.Solution, small, numbers bool) template.HTML {
	return drawing(p, fmt.Sprintf("%.120s", p.AppendText(nil, s)), small, func() picture.Picture { return picture.Of(p, s, numbers) })
}
