package maze

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // each format registers itself with image.Decode
	_ "image/jpeg"
	_ "image/png"
	"slices"

	_ "golang.org/x/image/bmp"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

type shade uint8

const (
	light shade = iota
	dark
	coloured // or grey
)

// readImage reads a picture at one pixel a square or, where every corridor is wider, at one stripe a square.
func readImage(data []byte, marks solver.Marks) (*drawing, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the image is damaged: %w", err)
	}
	size := board.Size{Rows: config.Height, Cols: config.Width}
	if err := checkSize(size); err != nil {
		return nil, err
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the image is damaged: %w", err)
	}
	size = board.Size{Rows: picture.Bounds().Dy(), Cols: picture.Bounds().Dx()}
	shades := shadesOf(picture.(image.RGBA64Image), size)
	var remarks []string
	if marks.Wall == "" && isThick(shades, size) {
		remarks = []string{fmt.Sprintf("took equal neighbouring rows and columns of the %s pixels as one", size)}
		shades, size = withoutMargin(stripes(shades, size))
	}

	ends := marks.Start != "" && len(marks.Goals) > 0
	if at := slices.Index(shades, coloured); at >= 0 && !ends {
		return nil, fmt.Errorf("the pixel at %s is neither black nor white; pass --start and --goal, and such pixels are open", size.Pair(board.Square(at)))
	}
	var pixels [coloured + 1]int
	for _, s := range shades {
		pixels[s]++
	}
	if marks.Wall == "" && pixels[coloured] > max(pixels[dark], 2) {
		return nil, errors.New("more pixels are coloured than black; paint the walls black, or pass --wall black if they are")
	}
	wallShade := dark
	switch marks.Wall {
	case "white":
		wallShade = light
	case "black":
	case "":
		if err := doubtAboutWalls(shades, size, remarks != nil); err != nil {
			return nil, err
		}
	default:
		return nil, errors.New("for an image, --wall is black or white")
	}
	walls := [...]string{light: "white", dark: "black"}[wallShade] + " is wall"
	d := newDrawing(size, walls, func(square board.Square) bool { return shades[square] != wallShade })
	d.remarks = remarks
	return d, nil
}

// doubtAboutWalls asks where the walls may well be white. With --wall, a thick image would be read by pixels, so it gets other advice.
func doubtAboutWalls(shades []shade, size board.Size, thick bool) error {
	const longestSmallBorder = 16
	const inMargin = "the image may have white walls within a black margin; if so, crop the margin and invert the colours, and if not, "
	frame := border(size)
	if len(frame) <= longestSmallBorder || !slices.Contains(shades, dark) {
		return nil
	}
	black := darkAmong(frame, shades)
	whiteBorder := black <= mostOpenings
	whiteWithin := black == len(frame) && hasBlackCorridors(withoutFrame(stripes(shades, size)))
	switch {
	case whiteBorder && thick:
		return errors.New("the image's border is white; crop any margin or, if the walls are white, invert its colours")
	case whiteBorder:
		return errors.New("the image's border is white; crop any margin, or pass --wall white or --wall black")
	case whiteWithin && thick:
		return errors.New(inMargin + "open the maze's two ends in its border")
	case whiteWithin:
		return errors.New(inMargin + "pass --wall black")
	}
	return nil
}

// hasBlackCorridors tells a maze in a white border from black obstacles with a way round them.
func hasBlackCorridors(shades []shade, size board.Size) bool {
	if !slices.Contains(shades, dark) {
		return false
	}
	openings := darkAmong(border(size), shades)
	if openings > mostOpenings {
		return false
	}
	_, joined := newLayout(size, func(square board.Square) bool { return shades[square] == dark }).flood(board.Square(slices.Index(shades, dark)))
	return areCorridors(joined-openings, size)
}

func shadesOf(picture image.RGBA64Image, size board.Size) []shade {
	shades, corner := make([]shade, 0, size.Area()), picture.Bounds().Min
	for row := range size.Rows {
		for col := range size.Cols {
			c := picture.RGBA64At(corner.X+col, corner.Y+row)
			paper := 0xffff - c.A // what is transparent shows white
			switch {
			case max(c.R, c.G, c.B)+paper < 0x5000:
				shades = append(shades, dark)
			case min(c.R, c.G, c.B)+paper >= 0xb000:
				shades = append(shades, light)
			default:
				shades = append(shades, coloured)
			}
		}
	}
	return shades
}

func darkAmong(squares []board.Square, shades []shade) (count int) {
	for _, square := range squares {
		if shades[square] == dark {
			count++
		}
	}
	return count
}

// isThick reports whether every corridor is several pixels wide. At one pixel
// a square, some corridor is narrow, and the runs of one shade have all sorts of lengths.
func isThick(shades []shade, size board.Size) bool {
	const widestNarrow, longestSmallBorder = 3, 60
	scale, narrowest := 0, size.Area()
	for _, motion := range []board.Motion{board.Identity, board.Transpose} {
		turned := size
		if motion == board.Transpose {
			turned = size.Transposed()
		}
		for row := 0; row < turned.Rows && (scale != 1 || narrowest > widestNarrow); row++ {
			at := func(col int) shade { return shades[motion.Apply(turned, turned.At(row, col))] }
			for col, from := 1, 0; col <= turned.Cols; col++ {
				if col < turned.Cols && at(col) == at(from) {
					continue
				}
				if scale = gcd(scale, col-from); at(from) != dark {
					narrowest = min(narrowest, col-from)
				}
				from = col
			}
		}
	}
	return slices.Contains(shades, dark) && (scale > 1 || narrowest > widestNarrow && 2*(size.Rows+size.Cols-2) > longestSmallBorder)
}

// stripes makes one of neighbouring rows that are equal, and then of such columns.
func stripes(shades []shade, size board.Size) ([]shade, board.Size) {
	for range 2 {
		rows := slices.CompactFunc(slices.Collect(slices.Chunk(shades, size.Cols)), slices.Equal)
		shades = nil
		for col := range size.Cols {
			for _, row := range rows {
				shades = append(shades, row[col])
			}
		}
		size = board.Size{Rows: size.Cols, Cols: len(rows)}
	}
	return shades, size
}

// withoutMargin drops a white frame of one square, if a wall with at most two openings is inside it.
func withoutMargin(shades []shade, size board.Size) ([]shade, board.Size) {
	within, inner := withoutFrame(shades, size)
	if within == nil || darkAmong(border(size), shades) > 0 || darkAmong(border(inner), within) < len(border(inner))-mostOpenings {
		return shades, size
	}
	return within, inner
}

// withoutFrame is what the border surrounds, or nil if that is too small to have a border of its own.
func withoutFrame(shades []shade, size board.Size) (within []shade, inner board.Size) {
	inner = board.Size{Rows: size.Rows - 2, Cols: size.Cols - 2}
	for row := 0; row < inner.Rows && min(inner.Rows, inner.Cols) >= 3; row++ {
		within = append(within, shades[size.At(row+1, 1):][:inner.Cols]...)
	}
	return within, inner
}
