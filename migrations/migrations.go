// Package migrations holds the catalogue's schema. File NNNN_name.sql leads to
// format version NNNN. A released file is never edited.
package migrations

import "embed"

// Files holds the migrations, whose names sort in the order to apply them.
//
//go:embed *.sql
var Files embed.FS
