package picture

import (
	"cmp"
	"strings"

	"warren/commands/marks"
	"warren/commands/view"
)

const captionText = 20

// paragraph writes a caption on at most two lines, so that every frame of an animation is laid out alike.
func (s *Scene) paragraph(x, y, width float64, text string) {
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		word = view.Clip(word, 40)
		last := &lines[len(lines)-1]
		if *last == "" || textWidth(*last+word+"…", captionText) <= width {
			*last += word + " "
		} else if len(lines) == 1 {
			lines = append(lines, word+" ")
		} else {
			*last += "…"
			break
		}
	}
	for i, line := range lines {
		s.write(x, y+26*float64(i), strings.TrimSpace(line), captionText, grey)
	}
}

// legend adds a row of keys below all that is there.
func (s *Scene) legend(left, width float64, keys []marks.Key) {
	const side, text = 28, 18
	x, y := left, s.height+24
	for _, key := range keys {
		inside := cmp.Or(key.Label, initials[key.Mark])
		swatch := max(side, textWidth(inside, text)+12)
		if x > left && x+swatch+textWidth(key.Meaning, text)+8 > left+width {
			x, y = left, y+side+10
		}
		s.add(box{x, y, swatch, side, 6, paints[key.Mark]},
			label{point{x + swatch/2, y + side/2}, inside, text, inkOn(paints[key.Mark])})
		x += swatch + 6
		if key.Meaning != "" {
			x = s.write(x+2, y+side/2, key.Meaning, text, ink) + 22
		}
		s.height = y + side
	}
}
