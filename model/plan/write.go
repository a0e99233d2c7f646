package plan

import (
	"errors"
	"strconv"
)

// Plain writes the rows with blanks between the cells.
func (p *Plan) Plain() ([]byte, error) { return p.lines(' ') }

// CSV writes the rows with commas between the cells.
func (p *Plan) CSV() ([]byte, error) { return p.lines(',') }

func (p *Plan) lines(separator byte) ([]byte, error) {
	if p.IsNull() {
		return nil, errors.New("a null plan has no rows to write")
	}
	b := make([]byte, 0, 3*p.cells.Len())
	for r := range p.rows {
		b = p.appendRow(b, r, separator, '\n')
	}
	return b, nil
}

// AppendJSON appends the kind and the rows.
func (p *Plan) AppendJSON(b []byte) []byte {
	b = append(b, `{"kind":"plan","rows":`...)
	if p.IsNull() {
		return append(b, "null}"...)
	}
	b = append(b, '[')
	for r := range p.rows {
		b = append(p.appendRow(append(b, '['), r, ',', ']'), ',')
	}
	return append(b[:len(b)-1], "]}"...)
}

func (p *Plan) appendRow(b []byte, r int, separator, end byte) []byte {
	for run := range p.cells.Runs(r*p.cols, (r+1)*p.cols) {
		for _, n := range run {
			switch {
			case uint32(n) < 10:
				b = append(b, '0'+byte(n), separator)
			case uint32(n) < 100:
				b = append(b, '0'+byte(n/10), '0'+byte(n%10), separator)
			default:
				b = append(strconv.AppendInt(b, int64(n), 10), separator)
			}
		}
	}
	b[len(b)-1] = end
	return b
}
