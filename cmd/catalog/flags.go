package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/dustin/go-humanize"
	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/job"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/cmd/catalog/internal/search"
)

// Every value is declared as a string and parsed here, since cli reads 010 as 8.

func textFlag(name, usage string) cli.Flag { return &cli.StringFlag{Name: name, Usage: usage} }
func listFlag(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, KeepSpace: true}
}

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func outputFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: usage}
}

func dbFlag() cli.Flag {
	return textFlag("db", "the catalogue's `FILE` (default: $CATALOG_DB, else catalog.db)")
}
func formatFlag() cli.Flag { return textFlag("format", "write rows as `table`, csv, tsv or json") }
func threadsFlag() cli.Flag {
	return textFlag("threads", "work on `N` threads (default: all cores)")
}

func memoryFlag() cli.Flag {
	return textFlag("max-memory", "end a count that needs more than `SIZE`, such as 500MB (default: half the machine's, or the container's)")
}

func noWALFlag() cli.Flag {
	return switchFlag("no-wal", "write without a write-ahead log, as a network file system needs")
}

func shardFlag() cli.Flag {
	return textFlag("shard", "do only part `I/N` of the work, into its own --db; implies --no-wal")
}

// mazeFlags define a maze. In other puzzles, --start has its own meaning or none.
func mazeFlags(startUsage string) []cli.Flag {
	return []cli.Flag{
		textFlag("start", startUsage),
		listFlag("goal", "a maze's goal `SQUARE` (repeatable)"),
		textFlag("wall", "the `CHARS` that are walls in a maze file"),
	}
}

const mazeStart = "a maze's start `SQUARE`"

func filterFlags() []cli.Flag {
	return slices.Concat([]cli.Flag{
		textFlag("size", "keep those `BOARDS`, in any puzzle"),
		textFlag("symmetry", "keep classes with one of these `NAMES` (none, rot180, rot90, …); any is all but none"),
		textFlag("key", "keep the class with this `KEY`"),
		switchFlag("all", "give every member of each class, not only the canonical one"),
		switchFlag("each-start", "give one tour from each square that has one"),
	}, mazeFlags("keep tours that begin on `SQUARE`; for a maze, its start"), []cli.Flag{
		listFlag("with", "keep solutions that use `SQUARE` (repeatable)"),
		listFlag("without", "keep solutions that avoid `SQUARE` (repeatable)"),
		textFlag("length", "keep routes of `N` or A..B steps"),
		switchFlag("shortest", "keep the shortest routes"),
		textFlag("sample", "keep `N` rows drawn at random"),
		textFlag("seed", "draw the sample from seed `S`"),
		textFlag("offset", "skip `N` rows"),
		textFlag("limit", "stop after `N` rows"),
		switchFlag("partial", "accept what is stored, even if it is not complete"),
		dbFlag(),
	})
}

// numbers reads numeric flags, and keeps the first error.
type numbers struct {
	c   *cli.Context
	err error
}

func (n *numbers) within(name string, least, most, otherwise int64) int64 {
	if !n.c.IsSet(name) {
		return otherwise
	}
	value, err := strconv.ParseInt(strings.NewReplacer(",", "", "_", "").Replace(n.c.String(name)), 10, 64)
	switch {
	case n.err != nil || err == nil && value >= least && value <= most:
	case most == math.MaxInt64:
		n.err = usagef("--%s %s must be a whole number, %d or more", name, n.c.String(name), least)
	default:
		n.err = usagef("--%s %s must be a whole number from %d to %s", name, n.c.String(name), least, humanize.Comma(most))
	}
	return value
}

func (n *numbers) atLeast(name string, least, otherwise int64) int64 {
	return n.within(name, least, math.MaxInt64, otherwise)
}

// rowFormat is --format, else what the output file's name suggests, else the command's own default.
func rowFormat(c *cli.Context, otherwise render.Format) (render.Format, error) {
	formats := []render.Format{render.Table, render.CSV, render.TSV, render.JSON}
	if format := render.Format(strings.ToLower(c.String("format"))); slices.Contains(formats, format) {
		return format, nil
	} else if format != "" {
		return "", usagef("--format %s is not known; choose from table, csv, tsv, json", c.String("format"))
	}
	switch ending := strings.TrimPrefix(strings.ToLower(filepath.Ext(c.String("output"))), "."); ending {
	case "csv", "tsv", "json", "table":
		return render.Format(ending), nil
	case "xlsx", "xls", "ods":
		return "", usagef("-o %s: .%s files cannot be written; name a .csv or .tsv file, which a spreadsheet opens", c.String("output"), ending)
	case "pdf", "jpg", "jpeg":
		return "", usagef("-o %s: .%s files cannot be written; rows go to .csv, .tsv or .json, and pictures to .svg or .png", c.String("output"), ending)
	}
	return otherwise, nil
}

const defaultMaxClasses = 20_000_000

// jobSettings reads the flags of a command that works, and then prints rows.
func jobSettings(c *cli.Context) (render.Format, job.Options, error) {
	format, formatErr := rowFormat(c, render.Table)
	options, err := jobOptions(c)
	return format, options, cmp.Or(formatErr, err)
}

// usableMemory is the machine's, or less where a container or a batch job has less.
func usableMemory() int64 {
	bytes, _ := memlimit.FromSystem() // 0, which sets no limit, where it is not known
	if limit, err := memlimit.FromCgroup(); err == nil {
		bytes = min(bytes, limit)
	}
	return int64(min(bytes, math.MaxInt))
}

func jobOptions(c *cli.Context) (job.Options, error) {
	n := numbers{c: c}
	options := job.Options{
		Threads:    int(n.within("threads", 1, 4096, int64(runtime.GOMAXPROCS(0)))),
		MaxClasses: n.atLeast("max-classes", 1, defaultMaxClasses),
		MaxMemory:  usableMemory() / 2,
	}
	if typed := c.String("max-memory"); typed != "" {
		bytes, err := humanize.ParseBytes(typed)
		if err != nil || bytes < 1e6 || bytes > math.MaxInt64/2 {
			return options, usagef("--max-memory %s must be a size of 1MB or more, such as 500MB or 4GB", typed)
		}
		options.MaxMemory = int64(bytes)
	}
	if typed := c.String("shard"); typed != "" {
		first, second, _ := strings.Cut(typed, "/")
		index, errIndex := strconv.Atoi(first)
		of, errOf := strconv.Atoi(second)
		if errIndex != nil || errOf != nil || index < 1 || index > of || of > 1_000_000 {
			return options, usagef("--shard %s must be I/N with I from 1 to N, such as 2/8, and N at most 1,000,000", typed)
		}
		options.Shard = job.Shard{Index: index, Of: of}
	}
	return options, n.err
}

// readFilter reads the filters. Where --start defines a maze it is none of them.
func readFilter(c *cli.Context, s subject) (search.Filter, error) {
	n := numbers{c: c}
	f := search.Filter{
		Symmetry: c.String("symmetry"), Key: c.String("key"), All: c.Bool("all"), EachStart: c.Bool("each-start"),
		Start: s.tourStart(c), With: c.StringSlice("with"), Without: c.StringSlice("without"),
		Length: c.String("length"), Shortest: c.Bool("shortest"), Partial: c.Bool("partial"),
		Sample: n.within("sample", 1, 10_000_000, 0), Seed: uint64(n.atLeast("seed", 0, rand.Int64N(1e6))), Offset: n.atLeast("offset", 0, 0),
	}
	if c.IsSet("limit") {
		f.Limit = new(n.atLeast("limit", 0, 0))
	}
	switch {
	case n.err != nil:
		return f, n.err
	case c.IsSet("seed") && f.Sample == 0:
		return f, usagef("--seed goes with --sample N")
	case f.NamesSquares() && len(s.problems) == 0:
		return f, usagef("--start, --with and --without need a board, as in: catalog %s queens 8 --with a4", c.Command.Name)
	case s.puzzle != nil:
		if err := f.CheckFor(s.puzzle); err != nil {
			return f, err
		}
	}
	return f, f.Check()
}
