package maze

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

type shade uint8

const (
	light shade = iota
	dark
	coloured // or grey
)

// readImage reads a PNG at one pixel a square.
func readImage(data []byte, marks solver.Marks) (*drawing, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the image is damaged: %w", err)
	}
	size := board.Size{Rows: config.Height, Cols: config.Width}
	if err := checkSize(size); err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the image is damaged: %w", err)
	}
	shades := shadesOf(picture.(image.RGBA64Image), size)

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
		if err := doubtImage(shades, size); err != nil {
			return nil, err
		}
	default:
		return nil, errors.New("for an image, --wall is black or white")
	}
	walls := [...]string{light: "white", dark: "black"}[wallShade] + " is wall"
	return newDrawing(size, walls, func(square board.Square) bool { return shades[square] != wallShade }), nil
}

func shadesOf(picture image.RGBA64Image, size board.Size) []shade {
	shades := make([]shade, 0, size.Area())
	for row := range size.Rows {
		for col := range size.Cols {
			c := picture.RGBA64At(col, row)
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

// doubtImage refuses the images that would be misread at one pixel a square, black for wall.
func doubtImage(shades []shade, size board.Size) error {
	if !slices.Contains(shades, dark) {
		return nil
	}
	frame, darkOnFrame := border(size), 0
	for _, square := range frame {
		if shades[square] == dark {
			darkOnFrame++
		}
	}
	if darkOnFrame <= 2 && len(frame) > 16 {
		return errors.New("the image's border is white; crop any margin, or pass --wall white or --wall black")
	}
	// At one pixel a square, some corridor is narrow, and the runs of one shade have all sorts of lengths.
	scale, narrowest := 0, size.Area()
	for _, motion := range []board.Motion{board.Identity, board.Transpose} {
		turned := size
		if motion == board.Transpose {
			turned = size.Transposed()
		}
		for row := 0; row < turned.Rows && (scale != 1 || narrowest > 3); row++ {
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
	if scale == 1 && (narrowest <= 3 || len(frame) <= 60) {
		return nil
	}
	return errors.New("every corridor is several pixels wide; scale the image to one pixel a square, or pass --wall black to take it as it is")
}
