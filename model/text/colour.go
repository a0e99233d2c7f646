package text

import (
	"strings"
)

// terminalCode matches a control sequence such as a colour, a command such as a link, or a short escape.
var terminalCode = Pattern(`\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|[()][0-~]|[78=>])`)

// Uncolour removes the codes that come with text captured from a terminal.
func (s *Source) Uncolour() {
	if strings.IndexByte(s.Text, '\x1b') >= 0 {
		s.Text = terminalCode().ReplaceAllLiteralString(s.Text, "")
	}
}
