package view

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"warren/model/progress"
	"warren/model/text"
)

// A Screen redraws a page in place, below whatever the terminal already shows.
type Screen struct {
	Out   io.Writer
	drawn int // lines of the last frame
}

// Frame replaces the last frame. Long lines are cut off rather than wrapped, and a tall page loses its
// middle, since the cursor could not return to a line that has scrolled away.
func (s *Screen) Frame(p *Page, height int) {
	lines := bytes.SplitAfter(p.Bytes(), []byte("\n"))
	lines = lines[:len(lines)-1]
	if excess := len(lines) - max(height-1, 3); excess > 0 {
		lines = append(lines[:len(lines)-excess-2], lines[len(lines)-2:]...)
	}
	fmt.Fprintf(s.Out, "%s\x1b[?7l\x1b[K%s\x1b[?7h\x1b[J", s.rewind(), bytes.Join(lines, []byte("\x1b[K")))
	s.drawn = len(lines)
}

// Clear removes the last frame.
func (s *Screen) Clear() {
	io.WriteString(s.Out, s.rewind()+"\x1b[J")
	s.drawn = 0
}

func (s *Screen) rewind() string {
	if s.drawn == 0 {
		return "\r"
	}
	return fmt.Sprintf("\r\x1b[%dA", s.drawn)
}

// A Meter shows on one line that work is going on, once that has lasted half a second. A nil Meter shows nothing.
type Meter struct {
	out    io.Writer
	mu     sync.Mutex
	timer  *time.Timer // nil while stopped
	status progress.Status
	began  time.Time
	shown  bool
}

// NewMeter makes a meter on a terminal.
func NewMeter(out io.Writer) *Meter { return &Meter{out: out} }

// Start begins to time a task.
func (m *Meter) Start(task string) {
	if m.Stop(); m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.status, m.began = progress.Status{Task: task}, time.Now()
	m.timer = time.AfterFunc(500*time.Millisecond, m.tick)
}

// Update takes a report from the work.
func (m *Meter) Update(s progress.Status) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.status = s
}

func (m *Meter) tick() {
	const cells = 10
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.timer == nil {
		return
	}
	line := fmt.Sprintf("%s… %.0fs", m.status.Task, time.Since(m.began).Seconds())
	if done, total := m.status.Done, m.status.Total; total > 0 {
		full := min(cells, cells*done/total)
		line += " " + strings.Repeat("█", full) + strings.Repeat("░", cells-full)
		if total <= 9999 {
			line += " " + text.Number(done) + "/" + text.Number(total)
		}
	}
	fmt.Fprintf(m.out, "\r%s\x1b[K", line)
	m.shown = true
	m.timer.Reset(100 * time.Millisecond)
}

// Stop ends the timing, and erases the line if it was shown.
func (m *Meter) Stop() {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.timer != nil {
		m.timer.Stop()
	}
	if m.shown {
		io.WriteString(m.out, "\r\x1b[K")
	}
	m.timer, m.shown = nil, false
}
