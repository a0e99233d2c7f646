package plan

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"warren/model/text"
)

// Resembles reports whether the source is mostly rows of numbers.
func Resembles(src *text.Source) bool {
	lines, rows := 0, 0
	for _, line := range src.Head(50) {
		words := strings.FieldsFunc(line.Text[:min(len(line.Text), 200)], func(r rune) bool {
			return strings.ContainsRune(" \t,;\"", r)
		})
		numbers := 0
		for _, word := range words {
			if _, ok := numeric(word); ok {
				numbers++
			}
		}
		if _, declares := text.DeclaredSeparator(line.Text); len(words) > 0 && !declares && !text.IsComment(line.Text) {
			lines++
		}
		if 2*numbers > len(words) {
			rows++
		}
	}
	return rows > 0 && 2*rows >= lines
}

// Read takes a plan from rows of numbers, or from a literal.
func Read(src *text.Source) (*Plan, error) {
	literal, ok := src.FindLiteral()
	if !ok {
		return readRows(src)
	}
	p, err := readLiteral(src, literal)
	if err != nil {
		return nil, err
	}
	return p, literal.Finish(nil)
}

// Decode takes a plan from the JSON that AppendJSON writes.
func Decode(src *text.Source, fields *text.Fields) (*Plan, error) {
	p, err := readLiteral(src, fields.Literal("rows"))
	return p, cmp.Or(err, fields.Done())
}

func readLiteral(src *text.Source, literal *text.Literal) (*Plan, error) {
	b, err := newBuilder(src)
	if err != nil {
		return nil, err
	}
	if null, err := literal.Read(b); err != nil {
		return nil, err
	} else if null {
		return &Plan{}, nil
	}
	return b.plan(src)
}

var (
	semicolons = text.SplitAt(";")
	commas     = text.SplitAt(",")
	tabs       = text.SplitAt("\t")
	blanks     = text.SplitAt(" \t")
)

// spacedThousands matches a cell such as 1 000 between tabs, which must not be split in two.
var spacedThousands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|\t)-?\d{1,3}( \d{3})+(\t|$)`) })

// separatorsOf prefers semicolons and tabs to commas, which may then be decimal marks.
func separatorsOf(line string) *text.Separators {
	has := func(c byte) bool { return strings.IndexByte(line, c) >= 0 }
	switch {
	case has(';') && (strings.IndexByte(line, ';') < len(line)-1 || !has(',') && !has(' ')):
		return semicolons
	case has('\t') && !strings.Contains(line, ",\t") && (!has(' ') || spacedThousands().MatchString(line)):
		return tabs
	case has(','):
		return commas
	}
	return blanks
}

func readRows(src *text.Source) (*Plan, error) {
	b, err := newBuilder(src)
	if err != nil {
		return nil, err
	}
	var (
		declared *text.Separators
		skipped  text.Tally
		title    text.Line // the last line above the rows, if it holds a number
		titleLen int
		margin   int // empty columns to the left of the rows
		cells    []text.Cell
	)
	for line := range src.Lines {
		if line.Text == "" {
			continue
		}
		if seps, ok := text.DeclaredSeparator(line.Text); ok && b.rows == 0 {
			declared = seps
			continue
		}
		if text.IsComment(line.Text) {
			skipped.Add(line.String)
			continue
		}
		seps := declared
		if seps == nil {
			seps = separatorsOf(line.Text)
		}
		cells, err = seps.Cells(cells[:0], strings.TrimSuffix(line.Text, ";"))
		row, indent := trimPadding(cells)
		switch {
		case err == nil && len(row) == 0:
		case b.rows == 0 && isTitle(line.Text, row):
			skipped.Add(line.String)
			title, titleLen = line, 0
			if countNumbers(row) > 0 {
				titleLen = len(row)
			}
			err = nil
		case err == nil:
			if b.rows == 0 || seps == tabs { // tabs may be mere indentation, and a lost cell shows as a ragged row
				margin = indent
			}
			if indent < margin {
				return nil, src.Errorf(line.Number, "the rows above this one start with an empty cell; give it a whole number")
			}
			err = b.addRow(cells[margin : indent+len(row)])
		}
		if err != nil {
			return nil, src.Errorf(line.Number, "%w", err)
		}
		if b.rows == 1 && len(row) > 0 && margin == 0 && b.addPlainRows(src.After(line), seps) {
			break
		}
	}
	if b.rows > 0 && titleLen == b.cols {
		return nil, src.Errorf(title.Number, "%s could be a title or a row with a slip in it; mend it, or start it with \"# \"",
			text.Quote(title.Text))
	}
	src.SkipLines("text that is not a row", skipped)
	return b.plan(src)
}

// trimPadding drops the empty cells at both ends, and says how many came first.
func trimPadding(cells []text.Cell) (row []text.Cell, indent int) {
	for len(cells) > 0 && cells[len(cells)-1].Text == "" {
		cells = cells[:len(cells)-1]
	}
	for indent < len(cells) && cells[indent].Text == "" {
		indent++
	}
	return cells[indent:], indent
}

// isTitle reports whether a line above the rows is words, or a rule of dashes, rather than a row with a slip in it.
func isTitle(line string, row []text.Cell) bool {
	return 2*countNumbers(row) <= len(row) && (strings.ContainsFunc(line, unicode.IsLetter) ||
		!strings.ContainsAny(line, "0123456789"))
}

func countNumbers(row []text.Cell) (n int) {
	for _, cell := range row {
		if _, ok := numeric(cell.Text); ok {
			n++
		}
	}
	return n
}
