package plan

import (
	"math/rand/v2"

	"warren/model/grid"
)

// Generate cuts a square plan into rectangular rooms, numbered from 1.
func Generate(rng *rand.Rand, size int) (*Plan, error) {
	if size > MaxCells/size {
		return nil, errTooLarge
	}
	cells, room := make([]int32, size*size), int32(0)
	largest := max(2, min(size*size/5, 400))
	for areas := []grid.Rect{{Max: grid.Cell{Row: size - 1, Col: size - 1}}}; len(areas) > 0; {
		area := areas[len(areas)-1]
		areas = areas[:len(areas)-1]
		height, width := area.Max.Row-area.Min.Row+1, area.Max.Col-area.Min.Col+1
		if height*width <= largest {
			room++
			for c := range area.Cells {
				cells[c.Row*size+c.Col] = room
			}
			continue
		}
		first, second := area, area
		if height > width {
			first.Max.Row = area.Min.Row + rng.IntN(height-1)
			second.Min.Row = first.Max.Row + 1
		} else {
			first.Max.Col = area.Min.Col + rng.IntN(width-1)
			second.Min.Col = first.Max.Col + 1
		}
		areas = append(areas, second, first)
	}
	return of(size, cells), nil
}
