package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/web"
	"example.com/catalog/store/catalogue"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "browse the catalogue, read-only",
		Description: `Example:
  catalog serve --listen 127.0.0.1:9000`,
		Flags:  []cli.Flag{textFlag("listen", "listen on `ADDRESS` (default: 127.0.0.1:8080)"), dbFlag()},
		Action: action(serve),
	}
}

func serve(c *call) error {
	if c.Args().Present() {
		return usagef("%q is one argument too many; serve shows the whole catalogue", c.Args().First())
	}
	// Refuse a file that is no catalogue now, rather than on every page.
	if _, err := catalogue.Open(c.ctx, c.catalogue.Path); err != nil {
		return err
	}
	c.noteIfMissing()
	// The pages' commands may be pasted in any folder.
	path, err := filepath.Abs(c.catalogue.Path)
	if err != nil {
		return err
	}
	address := cmp.Or(c.String("listen"), "127.0.0.1:8080")
	listener, err := new(net.ListenConfig).Listen(c.ctx, "tcp", address)
	if err != nil {
		return usagef("%w; pass another --listen, such as 127.0.0.1:8081", err)
	}
	handler := web.Handler(path)
	if bound, ok := listener.Addr().(*net.TCPAddr); ok && bound.IP.IsLoopback() {
		handler = web.OnlyLocal(handler, address)
	}
	server := &http.Server{
		Handler:        handler,
		BaseContext:    func(net.Listener) context.Context { return c.ctx },
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   web.PageTime + 10*time.Second,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: web.MaxRequestBytes,
	}
	context.AfterFunc(c.ctx, func() { _ = server.Close() }) // Serve reports it
	fmt.Printf("http://%s/\n", listener.Addr())
	notef("serving %s read-only; stop with Ctrl-C", c.catalogue.Path)
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
