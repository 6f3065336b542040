module example.com/catalog

go 1.26.0

require (
	github.com/dustin/go-humanize v1.1.0
	golang.org/x/sys v0.51.0
	golang.org/x/text v0.45.0
)
