package dungeon

import (
	"slices"
	"strconv"
	"strings"

	"warren/model/text"
)

// A board is the rows of a file that hold a dungeon's sites.
type board struct {
	size        int
	stride      int // characters a site: 2, or 1 on a compact board
	rows        []text.Line
	description string
}

// Resembles reports whether the source starts with rows of mostly ., + and #.
func Resembles(src *text.Source) bool {
	head := src.Head(12)
	for i, line := range head[:min(len(head), 4)] {
		if _, ok := sizeLine(line.Text); ok && slices.ContainsFunc(head[i+1:min(i+3, len(head))], hasSites) {
			return true
		}
	}
	rows := 0
	for _, line := range head {
		if hasSites(line) {
			rows++
		}
	}
	// A small board may have a description longer than itself.
	return rows > 0 && 2*rows >= len(head) || rows > 1 && isRow(head[0].Text) && isRow(head[1].Text)
}

func hasSites(line text.Line) bool { return isRow(line.Text) && strings.ContainsAny(line.Text, ".+#@") }

// isRow reports whether a line is mostly sites, as opposed to prose or numbers.
func isRow(line string) bool {
	marks, others, digits := 0, 0, 0
	for i := range min(len(line), 4*MaxSize) {
		switch c := line[i]; {
		case c == '.' || c == '+' || c == '#' || c == '@':
			marks++
		case '0' <= c && c <= '9' || c == ';' || c == ',':
			digits++
		case c != ' ' && c != '\t':
			others++
		}
	}
	lone := marks+digits == 0 && others == 1 && isLetter(line[len(line)-1]) // the monster, between walls
	return lone || marks > 0 && marks >= others+3*digits
}

// sizeLine returns the one or two numbers on a line that holds nothing else.
func sizeLine(line string) ([]string, bool) {
	if len(line) > 100 || strings.Trim(line, "0123456789 \t") != "" {
		return nil, false
	}
	numbers := strings.Fields(line)
	return numbers, len(numbers) == 1 || len(numbers) == 2
}

// findBoard settles where the board starts and ends, and how its sites are spaced.
func findBoard(src *text.Source) (*board, error) {
	var lines []text.Line
	var titles text.Tally
	for line := range src.Lines {
		if _, isSize := sizeLine(line.Text); lines != nil || isSize || isRow(line.Text) {
			lines = append(lines, line)
		} else if line.Text != "" {
			titles.Add(line.String)
		}
		if len(lines) > 3*MaxSize {
			break // enough to hold any board; the description is cut from the source itself
		}
	}
	if lines == nil {
		return nil, src.Errorf(0, "there is no board; a dungeon is a line with its size, then that many rows of . + and blanks")
	}
	src.SkipLines("text above the board", titles)

	b := &board{}
	find := b.findUnsized
	if _, sized := sizeLine(lines[0].Text); sized {
		find = b.findSized
	}
	if err := find(src, lines); err != nil {
		return nil, err
	}
	last := lines[0]
	if len(b.rows) > 0 {
		last = b.rows[len(b.rows)-1]
	}
	var description strings.Builder
	for line := range text.Typed(src.After(last)).Lines {
		description.WriteString(line.Text + "\n")
	}
	b.description = strings.Trim(description.String(), "\n")
	return b, nil
}

// leadingRows returns the lines up to the last row before any prose.
func leadingRows(lines []text.Line) []text.Line {
	end := 0
	for i, line := range lines {
		if isRow(line.Text) {
			end = i + 1
		} else if line.Text != "" {
			break
		}
	}
	return lines[:end]
}

func (b *board) findUnsized(src *text.Source, lines []text.Line) error {
	b.rows = leadingRows(lines)
	// A row with a slip in it must be refused, not taken for the start of the description.
	if rest := lines[len(b.rows):]; len(rest) > 1 && rest[0].Text != "" && isRow(rest[1].Text) {
		b.rows = lines[:len(b.rows)+2]
	}
	b.stride = strideOf(b.rows)
	return b.sizeToFit(src)
}

// sizeToFit gives a board with no stated size the smallest square that holds it.
func (b *board) sizeToFit(src *text.Source) error {
	if b.size = max(len(b.rows), b.width()); b.width() == 0 {
		return src.Errorf(0, "the board has no sites")
	}
	if err := checkSize(b.size); err != nil {
		return src.Errorf(0, "%w", err)
	}
	if len(b.rows) != b.width() {
		src.Notef("a dungeon is square, so wall fills this %d by %d board out to %d by %[3]d", len(b.rows), b.width(), b.size)
	}
	return nil
}

func (b *board) findSized(src *text.Source, lines []text.Line) error {
	first := lines[0]
	numbers, _ := sizeLine(first.Text)
	size, err := strconv.Atoi(numbers[0])
	if err != nil || size < 1 || size > MaxSize {
		return src.Errorf(first.Number, "the size is %s, but it must be from 1 up to the limit of %s sites a side", numbers[0], text.Number(MaxSize))
	}
	if len(numbers) == 2 {
		src.Skipf("skipped the second number after the size, %s", numbers[1])
	}
	lines = lines[1:]
	if rows := leadingRows(lines); len(rows) > size {
		if lines = withoutSpacing(rows, size); lines == nil {
			return src.Errorf(rows[len(rows)-1].Number, "the board has %d rows, but line %d gives its size as %d; remove a row, or correct the size", len(rows), first.Number, size)
		}
		src.Notef("took the blank lines among the rows for spacing, since the board would be too tall with them")
	}
	b.size, b.rows = size, lines[:min(size, len(lines))]
	b.unindent(first.Text[:strings.Index(first.Text, numbers[0])])
	b.stride = strideOf(b.rows)

	if rows := len(leadingRows(b.rows)); slices.ContainsFunc(b.rows[rows:], isProse) || len(b.rows) < size-1 && b.width() < size {
		return src.Errorf(first.Number, "the size is %d, but the board has only %s; add the rest, or correct the size", size, text.Count(rows, "row"))
	} else if len(b.rows) < size {
		src.Notef("the file ends after %d of the %d rows; took the rest for wall, trimmed as blank lines", len(b.rows), size)
	}
	return nil
}

func isProse(line text.Line) bool {
	return !isRow(line.Text) && slices.ContainsFunc(strings.Fields(line.Text), func(word string) bool { return len(word) > 3 })
}

// withoutSpacing returns exactly size rows if the only excess is blank lines before them, or one after each.
func withoutSpacing(rows []text.Line, size int) []text.Line {
	rows = rows[slices.IndexFunc(rows, func(l text.Line) bool { return l.Text != "" }):]
	full := slices.DeleteFunc(slices.Clone(rows), func(l text.Line) bool { return l.Text == "" })
	if len(full) == size && (len(rows) == size || len(rows) == 2*size-1) {
		return full
	}
	return nil
}

// unindent removes the indentation of the size line from the rows, if they all share it.
func (b *board) unindent(indent string) {
	if !slices.ContainsFunc(b.rows, func(l text.Line) bool { return l.Text != "" && !strings.HasPrefix(l.Text, indent) }) {
		for i := range b.rows {
			b.rows[i].Text = strings.TrimPrefix(b.rows[i].Text, indent)
		}
	}
}

// strideOf goes by most of the sites, so that one slip does not change how the rest are read.
func strideOf(rows []text.Line) int {
	touching, apart := 0, 0
	for _, row := range rows {
		for i := 1; i < len(row.Text); i++ {
			if row.Text[i] == ' ' {
				continue
			}
			if row.Text[i-1] != ' ' {
				touching++
			} else if i > 1 && row.Text[i-2] != ' ' {
				apart++
			}
		}
	}
	if touching > apart {
		return 1
	}
	return 2
}

// width is the number of sites in the longest row.
func (b *board) width() (sites int) {
	for _, row := range b.rows {
		sites = max(sites, (len(row.Text)+b.stride-1)/b.stride)
	}
	return sites
}
