package picture

import (
	"errors"
	"strconv"

	"warren/commands/marks"
	"warren/model"
)

// drawGroups gives each group a band, with a chip for each of its mobs.
func drawGroups(p model.Grouped, layers marks.Layers) (*Scene, error) {
	const maxGroups, maxChips, left, right, pitch = 40, 400, 100, 1300, chipHeight + 10
	if p.Groups() == 0 {
		return nil, errors.New("the party has no groups to draw")
	}
	var chips Scene
	var bands []box
	for group, drawn := 0, 0; group < p.Groups(); group++ {
		drawn += len(p.Members(group))
		if drawn > maxChips || group == maxGroups {
			return nil, tooLarge("a party of more than 40 groups or 400 memberships", useGraphviz)
		}
		top := chips.height
		x, y := float64(left), top+5+pitch/2
		chips.write(12, y, "group "+strconv.Itoa(group), 18, grey)
		if p.IsNullGroup(group) {
			chips.write(x, y, "null", chipText, grey)
		}
		for _, mob := range p.Members(group) {
			c := newChip(p.Label(mob), layers.At(mob))
			if x > left && x+c.width() > right {
				x, y = left, y+pitch
			}
			chips.chip(c, point{x + c.width()/2, y}, c.width())
			x += c.width() + 10
			chips.width = max(chips.width, x)
		}
		chips.height = y + pitch/2 + 15
		bands = append(bands, box{y: top, h: chips.height - top - 10, radius: 12, fill: mist})
	}
	s := &Scene{}
	for _, band := range bands {
		band.w = max(chips.width, 720)
		s.add(band)
	}
	s.place(&chips, 0, 0)
	s.width = max(chips.width, 720)
	return s, nil
}
