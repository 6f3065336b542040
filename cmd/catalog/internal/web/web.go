package web

import (
	"example.com/catalog/cmd/catalog/internal/entry"
	"net/http"
	"time"
)

const PageTime = time.Second
const MaxRequestBytes = 1

func Handler(string, entry.Puzzles) http.Handler { return nil }
