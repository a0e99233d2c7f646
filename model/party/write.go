package party

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"warren/model/text"
)

// Plain writes one group a line.
func (p *Party) Plain() ([]byte, error) { return p.lines(", ") }

// CSV writes one group a row.
func (p *Party) CSV() ([]byte, error) {
	for name := range p.Names {
		if text.Defuse(name) != name {
			return nil, fmt.Errorf("a spreadsheet would read the mob %s as a formula", text.Quote(name))
		}
	}
	return p.lines(",")
}

func (p *Party) lines(separator string) ([]byte, error) {
	if p.Groups() == 0 {
		return nil, errors.New("the party has no groups to write")
	}
	var b []byte
	for group := range p.Groups() {
		if p.IsNullGroup(group) {
			b = append(b, "null"...)
		} else if len(p.Members(group)) == 0 {
			return nil, fmt.Errorf("group %d is empty, and a blank line would be skipped", group)
		}
		for i, mob := range p.Members(group) {
			if i > 0 {
				b = append(b, separator...)
			}
			b = appendCell(text.Roomy(b), p.Label(mob))
		}
		b = append(b, '\n')
	}
	if name, ok := p.Infected(); ok {
		// Escaped separators keep the line in one cell of a spreadsheet.
		literal := strings.NewReplacer(",", `\u002c`, ";", `\u003b`).Replace(string(text.AppendJSON(nil, name)))
		b = append(b, "infected = "+literal+"\n"...)
	}
	return b, nil
}

// appendCell quotes any name that is not plainly a word or two.
func appendCell(b []byte, name string) []byte {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" '-_.", r)
	}
	if name != "" && name != "null" && name != "None" && name == text.Trim(name) && name[0] != '\'' && name[0] != '-' &&
		!strings.ContainsFunc(name, odd) {
		return append(b, name...)
	}
	return append(b, `"`+strings.ReplaceAll(name, `"`, `""`)+`"`...)
}

// AppendJSON appends the kind, the groups and the infected mob.
func (p *Party) AppendJSON(b []byte) []byte {
	b = append(b, `{"kind":"party","groups":`...)
	if p.null {
		b = append(b, "null"...)
	} else {
		b = text.AppendList(b, p.Groups(), p.appendGroup)
	}
	if name, ok := p.Infected(); ok {
		b = text.AppendJSON(append(b, `,"infected":`...), name)
	}
	return append(b, '}')
}

func (p *Party) appendGroup(b []byte, group int) []byte {
	if p.IsNullGroup(group) {
		return append(b, "null"...)
	}
	members := p.Members(group)
	return text.AppendList(b, len(members), func(b []byte, i int) []byte { return p.AppendNode(b, members[i]) })
}
