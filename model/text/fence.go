package text

import "strings"

// Unfence narrows the source to the inside of its Markdown fence, if that is what it is made of.
// Any other fences become blank lines.
func (s *Source) Unfence() {
	fences := findFences(s.Text)
	if len(fences) == 0 {
		return
	}
	above := strings.Count(s.Text[:fences[0].start], "\n")
	if len(fences) == 2 {
		inside := s.Text[fences[0].end+1 : fences[1].start]
		if above <= max(2, strings.Count(inside, "\n")+1) { // below more text than it holds, it is part of a description
			if strings.TrimSpace(s.Text[:fences[0].start]+s.Text[fences[1].end:]) != "" {
				s.Skipf("skipped the text outside the Markdown fence")
			}
			s.Text, s.firstLine = inside, s.firstLine+above+1
			return
		}
	}
	var kept strings.Builder
	from := 0
	for _, fence := range fences {
		kept.WriteString(s.Text[from:fence.start])
		from = fence.end
	}
	s.Text = kept.String() + s.Text[from:]
	s.Skipf("skipped %s", Count(len(fences), "Markdown fence"))
}

// A span is the bytes from start up to end.
type span struct{ start, end int }

// findFences returns the lines that start with three backticks.
func findFences(text string) (fences []span) {
	for at := 0; ; {
		i := strings.Index(text[at:], "```")
		if i < 0 {
			return fences
		}
		start := strings.LastIndexByte(text[:at+i], '\n') + 1
		line, _, _ := strings.Cut(text[start:], "\n")
		if at = start + len(line); strings.HasPrefix(Trim(line), "```") {
			fences = append(fences, span{start, at})
		}
	}
}
