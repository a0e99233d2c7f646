package party

import (
	"cmp"
	"fmt"
	"strings"

	"warren/model/graph"
	"warren/model/text"
)

// Read takes a party from one group a line, or from a literal.
func Read(src *text.Source) (*Party, error) {
	b := newBuilder(len(src.Text))
	literal, ok := src.FindLiteral()
	var err error
	if !ok {
		err = b.readLines(src)
	} else if b.null, err = literal.Read(quotedNames{b}); err == nil {
		err = literal.Finish(b.readInfected)
	}
	p, err := b.finish(src, err)
	if err == nil && !ok {
		noteDoubts(src, p)
	}
	return p, err
}

// noteDoubts points out lines that read as groups, but may be something else.
func noteDoubts(src *text.Source, p *Party) {
	if p.Groups() > 1 && len(p.Members(0)) == 1 && len(p.GroupsOf(0)) == 1 {
		src.Notef("%s is alone in the first group, and in no other; if that is a title, start its line with \"# \"",
			text.Quote(p.Label(0)))
	}
	if p.Groups() < 4 || p.mobs != p.Groups() {
		return
	}
	leaders := map[graph.Node]bool{}
	for group := range p.Groups() {
		if members := p.Members(group); len(members) > 0 {
			leaders[members[0]] = true
		}
	}
	if len(leaders) == p.mobs {
		src.Notef("each name starts one line, as in a house; if this is one, put a \";\" after each line's first name")
	}
}

// Decode takes a party from the JSON that AppendJSON writes.
func Decode(src *text.Source, fields *text.Fields) (_ *Party, err error) {
	b := newBuilder(len(src.Text))
	if name := text.Get[*string](fields, "infected"); name != nil {
		b.infected = new(text.Clean(*name))
	}
	b.null, err = fields.Literal("groups").Read(quotedNames{b})
	return b.finish(src, cmp.Or(err, fields.Done()))
}

var justCommas, anySeparator = text.SplitAt(","), text.SplitAt(",;\t")

func (b *builder) readLines(src *text.Source) error {
	var (
		comments, commas text.Tally
		cells            []text.Cell
		err              error
	)
	var declared *text.Separators
	column := columnSeparator(src)
	columns := text.SplitAt(column)
	for line := range src.Lines {
		if seps, ok := text.DeclaredSeparator(line.Text); ok && b.groups() == 0 {
			declared = seps
			continue
		}
		if text.IsComment(line.Text) {
			comments.Add(line.String)
			continue
		}
		if b.readInfected(line.Text) {
			continue
		}
		seps := justCommas
		switch {
		case declared != nil:
			seps = declared
		case column != "" && strings.Contains(line.Text, column):
			seps = columns
		case strings.Contains(line.Text, ";") || strings.Contains(line.Text, "\t"):
			seps = anySeparator
		}
		if cells, err = seps.Cells(cells[:0], text.Unbullet(line.Text)); err != nil {
			return src.Errorf(line.Number, "%w", err)
		}
		for i, cell := range cells {
			if seps == columns && !cell.Quoted && strings.Contains(cell.Text, ",") {
				cells[i].Text = strings.Trim(cell.Text, ", ")
				if strings.Contains(cells[i].Text, ",") {
					commas.Add(func() string { return text.Quote(cell.Text) })
				}
			}
		}
		b.addLine(cells)
	}
	src.SkipLines("comments", comments)
	if commas.Count > 0 {
		src.Notef("the file is split at %q, so a comma is part of a name: %v", column, commas)
	}
	return nil
}

// columnSeparator returns the tab or semicolon that splits most lines, if one
// does. A spreadsheet that writes those leaves the commas in names unquoted.
func columnSeparator(src *text.Source) string {
	head := src.Head(100)
	for _, separator := range []string{"\t", ";"} {
		seps, split, commaOnly := text.SplitAt(separator), 0, 0
		for _, line := range head {
			if cells, err := seps.Cells(nil, strings.TrimSuffix(line.Text, separator)); err == nil && len(cells) > 1 {
				split++
			} else if strings.Contains(line.Text, ",") {
				commaOnly++
			}
		}
		if split > commaOnly {
			return separator
		}
	}
	return ""
}

// addLine adds a line's group. A line of padding is none, and a lone null is a null group.
func (b *builder) addLine(cells []text.Cell) {
	mobs, nulls := 0, 0
	for _, cell := range cells {
		if cell.IsNull() {
			nulls++
		} else if !cell.IsEmpty() {
			b.add(withoutApostrophes(cell))
			mobs++
		}
	}
	if null := mobs == 0 && nulls == 1; null {
		b.endGroup(true)
	} else if mobs+nulls > 0 {
		b.nullMobs += nulls
		b.endGroup(false)
	}
}

// withoutApostrophes reads 'Cow', as it is pasted from Python, as Cow.
func withoutApostrophes(cell text.Cell) string {
	if s := cell.Text; !cell.Quoted && len(s) > 1 && s[0] == '\'' && s[len(s)-1] == '\'' {
		return s[1 : len(s)-1]
	}
	return cell.Text
}

// readInfected takes a line such as infected = "Cow", or infected: Cow.
func (b *builder) readInfected(line string) bool {
	if strings.IndexByte(line, '=') < 0 && strings.IndexByte(line, ':') < 0 {
		return false
	}
	if inside, _, ok := text.CutQuoted(line[1:], `"`); ok && line[0] == '"' {
		line = inside // a spreadsheet has quoted the whole line
	}
	sign := strings.IndexAny(line, "=:")
	if sign < 0 {
		return false
	}
	variable, value := line[:sign], line[sign+1:]
	variable = strings.TrimPrefix(text.Trim(variable), "String ")
	if !strings.EqualFold(variable, "infected") {
		return false
	}
	value = strings.Trim(value, " \t,;")
	if name, length, _ := text.CutString(value); length > 0 {
		b.infected = &name
	} else if value != "null" && value != "None" && value != "" {
		b.infected = &value
	}
	return true
}

// quotedNames receives a literal, in which a name must be in quotes.
type quotedNames struct{ *builder }

func (q quotedNames) Cell(cell text.Cell) error {
	switch {
	case cell.IsNull():
		q.nullMobs++
	case cell.Quoted:
		q.add(cell.Text)
	default:
		return fmt.Errorf("in a literal a name needs its quotes: write %s", text.Quote(cell.Text))
	}
	return nil
}

func (q quotedNames) EndRow(null bool) error {
	q.endGroup(null)
	return nil
}
