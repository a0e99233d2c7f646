package grade

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warren/commands/view"
	"warren/model/grading"
	"warren/model/pursuit"
	"warren/model/spreadsheet"
	"warren/model/text"
	"warren/model/words"
)

// A report is the result of grading.
type report struct {
	Rows   []reportRow     `json:"rows"`
	Scores []grading.Score `json:"scores"`
	tests  []grading.Test
}

type reportRow struct {
	Submission string          `json:"submission"`
	Role       pursuit.Side    `json:"role"`
	Dungeon    string          `json:"dungeon"`
	Sample     bool            `json:"sample,omitempty"` // the dungeon is built in
	Verdict    pursuit.Verdict `json:"verdict"`
	Proved     bool            `json:"proved"`
	Counts     bool            `json:"counts"`
	Sampled    bool            `json:"sampled"`
	Positions  int             `json:"positions"`
	Says       string          `json:"says"`
	Line       string          `json:"line,omitempty"` // the file that holds the failing line
}

// symbol is a row's cell in the table, and what that means.
func (r reportRow) symbol() (view.Span, string) {
	switch {
	case r.Verdict != pursuit.Optimal:
		return view.Bad.Of(strings.ToUpper(string(r.Verdict[:1]))), string(r.Verdict)
	case !r.Counts:
		return view.Faint.Of("-"), "the rogue escapes anyway"
	case r.Sampled:
		return view.Accent.Of("~"), "optimal, sampled"
	case !r.Proved:
		return view.Accent.Of("?"), "optimal, not proved"
	}
	return view.Good.Of("✓"), "optimal"
}

// scoreOf gives the two numbers of a submission's score, which are blank if it was not graded to the end.
func (r report) scoreOf(row reportRow) (optimal, counted string) {
	i := slices.IndexFunc(r.Scores, func(s grading.Score) bool { return s.Submission == row.Submission })
	if i < 0 {
		return "", ""
	}
	return strconv.Itoa(r.Scores[i].Optimal), strconv.Itoa(r.Scores[i].Counted)
}

func dungeonLabel(name string, isSample bool) string {
	if isSample {
		return name + " (sample)"
	}
	return name
}

func (r report) Draw(p *view.Page) {
	if len(r.Rows) == 0 {
		return
	}
	var entries [][]reportRow // the rows of one submission in one role
	for i, row := range r.Rows {
		if i == 0 || row.Submission != r.Rows[i-1].Submission || row.Role != r.Rows[i-1].Role {
			entries = append(entries, nil)
		}
		entries[len(entries)-1] = append(entries[len(entries)-1], row)
	}
	r.drawFailures(p, entries)

	header := []string{"submission", "role"}
	var dungeons, legend []view.Span
	for i, test := range r.tests {
		header = append(header, strconv.Itoa(i+1))
		dungeons = append(dungeons, view.Faint.Of(strconv.Itoa(i+1)+"="), view.Text(dungeonLabel(test.Name, test.Sample)+"  "))
	}
	p.Table(append(header, "score"), len(entries), func(i int) []view.Span {
		first := entries[i][0]
		cells := append([]view.Span{view.Text(""), view.Text(first.Role.String())}, make([]view.Span, len(r.tests)+1)...)
		for j, row := range entries[i] {
			symbol, meaning := row.symbol()
			cells[2+j] = symbol
			if !slices.Contains(legend, symbol) {
				legend = append(legend, symbol, view.Faint.Of(" "+meaning+"  "))
			}
		}
		if i == 0 || entries[i-1][0].Submission != first.Submission {
			cells[0], cells[len(cells)-1] = view.Strong.Of(first.Submission), view.Faint.Of("none")
			if optimal, counted := r.scoreOf(first); counted != "" {
				cells[len(cells)-1] = view.Strong.Of(optimal + "/" + counted)
			}
		}
		return cells
	})
	p.Say(dungeons...)
	p.Say(legend...)
}

// drawFailures explains the first failure of each entry, or with --all, or away from a terminal, every one.
func (r report) drawFailures(p *view.Page, entries [][]reportRow) {
	hidden := 0
	for _, rows := range entries {
		failed := slices.DeleteFunc(slices.Clone(rows), func(row reportRow) bool { return row.Verdict == pursuit.Optimal })
		failed = slices.CompactFunc(failed, func(a, b reportRow) bool {
			return (a.Verdict == pursuit.NoCompile || a.Verdict == pursuit.Ungraded) && a.Says == b.Says
		})
		if p.Height > 0 && len(failed) > 1 {
			hidden, failed = hidden+len(failed)-1, failed[:1]
		}
		for _, row := range failed {
			p.Say(view.Strong.Of(row.Submission), view.Text(fmt.Sprintf(", as %v on %s: ", row.Role, row.Dungeon)),
				view.Bad.Of(string(row.Verdict)), view.Text(". "+row.Says))
			if row.Line != "" {
				p.Line(view.Faint.Of("  load " + words.Escape(row.Line)))
			}
		}
	}
	p.More(hidden, "failure")
}

func (r report) csv() []byte {
	var b bytes.Buffer
	w := csv.NewWriter(&b)
	w.Write([]string{"submission", "role", "dungeon", "verdict", "proved", "counts", "sampled", "score", "out of", "detail",
		"line"})
	for _, row := range r.Rows {
		optimal, counted := r.scoreOf(row)
		record := []string{row.Submission, row.Role.String(), dungeonLabel(row.Dungeon, row.Sample), string(row.Verdict), strconv.FormatBool(row.Proved),
			strconv.FormatBool(row.Counts),
			strconv.FormatBool(row.Sampled), optimal, counted, row.Says, row.Line}
		for i, cell := range record {
			record[i] = spreadsheet.Defuse(text.Visible(cell))
		}
		w.Write(record) // to memory, which cannot fail
	}
	w.Flush()
	return spreadsheet.Marked(b.Bytes())
}
