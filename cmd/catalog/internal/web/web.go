// Package web is a read-only browser for a catalogue. No request starts a solver
// or reads a file by name, and no page needs anything from the network.
package web

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"time"

	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/store/catalogue"
)

const (
	// PageTime is how long a page may take. A download may take downloadTime.
	PageTime     = 20 * time.Second
	downloadTime = 15 * time.Minute
	// MaxRequestBytes bounds a request's address and headers, and also its body.
	MaxRequestBytes = 256 << 10
)

var (
	//go:embed pages
	pageFiles embed.FS
	//go:embed static
	staticFiles embed.FS
)

type site struct {
	catalogue catalogue.Catalogue
	pages     *template.Template
}

// Handler serves the catalogue at a path. Each request opens it afresh, so the
// pages follow a catalogue that is being filled, and a slow visitor keeps no writer out.
func Handler(path string) http.Handler {
	s := &site{catalogue.Catalogue{Path: path}, template.Must(template.New("").Funcs(template.FuncMap{"grouped": render.Grouped, "figure": render.Figure}).ParseFS(pageFiles, "pages/*.html"))}
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.handle(PageTime, s.front))
	mux.Handle("GET /p/{puzzle}/{board}", s.handle(PageTime, s.gallery))
	mux.Handle("GET /p/{puzzle}/{board}/export.csv", s.handle(downloadTime, s.download))
	mux.Handle("GET /p/{puzzle}/{board}/{key}", s.handle(PageTime, s.class))
	mux.Handle("POST /check", s.handle(PageTime, s.check))
	mux.Handle("GET /static/{file}", http.FileServerFS(staticFiles))
	mux.HandleFunc("GET /", func(w http.ResponseWriter, _ *http.Request) { s.fail(w, notFound("there is no page at this address")) })
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		r.Body = http.MaxBytesReader(w, r.Body, MaxRequestBytes)
		mux.ServeHTTP(w, r)
	})
}

// A request is one visit, with its snapshot of the catalogue.
type request struct {
	*http.Request
	out       http.ResponseWriter
	catalogue *catalogue.Catalogue
}

func (s *site) handle(limit time.Duration, serve func(request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), limit)
		defer cancel()
		// The body is read first, so that a slow sender holds no snapshot.
		err := r.ParseForm()
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			err = failure{http.StatusRequestEntityTooLarge, "that is over 256 KB; for large files, use catalog check"}
		} else if err != nil {
			err = solver.Refusal("the request is malformed: " + err.Error())
		} else {
			// A page sends nothing until it is whole, so one that met a change can begin again.
			for err = catalogue.ErrChanged; errors.Is(err, catalogue.ErrChanged) && ctx.Err() == nil; {
				err = s.catalogue.Snapshot(ctx, func(c *catalogue.Catalogue) error { return serve(request{r.WithContext(ctx), w, c}) })
			}
		}
		if errors.Is(err, errBrokenOff) {
			panic(http.ErrAbortHandler) // net/http's way to drop a connection, so that half a file does not pass for a whole one
		}
		if err != nil {
			s.fail(w, err)
		}
	})
}

var errBrokenOff = errors.New("the download was broken off")

// A failure is an error with its own status.
type failure struct {
	status int
	text   string
}

func (f failure) Error() string { return f.text }

func notFound(text string) error { return failure{http.StatusNotFound, text} }

func (s *site) fail(w http.ResponseWriter, err error) {
	f := failure{http.StatusInternalServerError, err.Error()}
	if _, refused := errors.AsType[solver.Refusal](err); refused {
		f.status = http.StatusBadRequest
	} else if errors.Is(err, context.DeadlineExceeded) {
		f = failure{http.StatusServiceUnavailable, "this takes too long for a page; catalog query has no time limit"}
	} else {
		errors.As(err, &f)
	}
	if err := show(s, w, f.status, "error", errorPage{http.StatusText(f.status), f.text}); err != nil {
		http.Error(w, f.text, f.status)
	}
}

type errorPage struct{ Title, Text string }

type page interface {
	errorPage | frontPage | galleryPage | classPage | checkPage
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

// lookUp finds a stored problem.
func (r request) lookUp(name, label string) (p solver.Problem, err error) {
	stored, transposed := label, false
	if sizes, _ := board.ParseSizes(label); len(sizes) == 1 {
		stored, transposed = sizes[0].Upright().String(), sizes[0] != sizes[0].Upright()
	}
	if puzzle, unknown := puzzles.Named(name); unknown == nil {
		p, err = r.catalogue.Lookup(r.Context(), puzzle, stored)
	}
	switch {
	case err != nil:
		return nil, err
	case p == nil:
		return nil, notFound(fmt.Sprintf("%.40s %.40s is not in this catalogue", name, label))
	case transposed:
		return p.Puzzle().OnBoard(p.Size().Transposed())
	}
	return p, nil
}

func problemID(p solver.Problem) string  { return p.Puzzle().Names()[0] + "/" + p.Board() }
func problemURL(p solver.Problem) string { return "/p/" + problemID(p) }

// maxDrawn is the most squares that a page draws for one board.
const maxDrawn = 250 * 250

// drawing is a solution as inline SVG, or empty if it is too large.
func drawing(p solver.Problem, s solver.Solution, title string, numbers bool) template.HTML {
	var svg bytes.Buffer
	if p.Size().Area() > maxDrawn || (render.Sheet{Title: title, Bare: true, Pictures: []render.Picture{render.Of(p, s, numbers)}}).SVG(&svg) != nil {
		return ""
	}
	return template.HTML(svg.String()) // the renderer escapes its text
}
