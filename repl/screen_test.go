//go:build unix

package repl_test

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/chzyer/readline"
	"github.com/creack/pty"
)

// A screen is the real binary in a pseudo-terminal, as a person would see it.
type screen struct {
	*testing.T
	cmd      *exec.Cmd
	pty, tty *os.File
	cooked   *readline.State
	ended    chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      []byte
}

type setup struct {
	width, height int // 0 is a terminal that has no size
	home          string
	argv          []string
	env           []string
}

func start(t *testing.T, s setup) *screen {
	t.Helper()
	if s.argv == nil {
		s.argv = []string{binary}
	}
	sc := &screen{T: t, cmd: exec.Command(s.argv[0], s.argv[1:]...), ended: make(chan struct{}),
		emulator: vt.NewEmulator(cmp.Or(s.width, 80), cmp.Or(s.height, 24))}
	var err error
	if sc.pty, sc.tty, err = pty.Open(); err != nil {
		t.Skip("there are no pseudo-terminals here:", err)
	}
	pty.Setsize(sc.tty, &pty.Winsize{Cols: uint16(s.width), Rows: uint16(s.height)})
	sc.cooked, _ = readline.GetState(int(sc.tty.Fd()))
	sc.cmd.Dir = cmp.Or(s.home, t.TempDir())
	sc.cmd.Env = append([]string{"TERM=xterm", "XDG_STATE_HOME=" + sc.cmd.Dir, "TMPDIR=" + sc.cmd.Dir,
		"PATH=" + os.Getenv("PATH"),
		"GORACE=atexit_sleep_ms=0 halt_on_error=1"}, s.env...)
	sc.cmd.Stdin, sc.cmd.Stdout, sc.cmd.Stderr = sc.tty, sc.tty, sc.tty
	sc.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := sc.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go io.Copy(io.Discard, sc.emulator)
	go io.Copy(sc, sc.pty)
	go func() {
		defer close(sc.ended)
		sc.cmd.Wait()
	}()
	t.Cleanup(func() {
		select {
		case <-sc.ended:
			if sc.cmd.ProcessState.ExitCode() == 66 {
				t.Errorf("a data race:\n%s", sc.raw)
			}
		default:
			sc.cmd.Process.Kill()
			<-sc.ended
		}
		sc.tty.Close()
		sc.pty.Close()
	})
	return sc
}

// atPrompt starts at 80 by 24, and waits for the first prompt.
func atPrompt(t *testing.T) *screen { return start(t, setup{width: 80, height: 24}).ready() }

func (s *screen) ready() *screen { return s.wantLine("warren>") }

func (s *screen) Write(b []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.raw = append(s.raw, b...)
	return s.emulator.Write(b)
}

func (s *screen) press(keys string) *screen {
	s.pty.WriteString(keys)
	return s
}

// until waits for the screen, and the cursor on it, to pass a test. Its limit is only there to end a hang.
func (s *screen) until(what string, test func(lines []string, x, y int) bool) *screen {
	s.Helper()
	for deadline := time.Now().Add(60 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		s.mu.Lock()
		text, cursor := s.emulator.String(), s.emulator.CursorPosition()
		s.mu.Unlock()
		lines := append(strings.Split(text, "\n"), make([]string, cursor.Y)...)
		if test(lines, cursor.X, cursor.Y) {
			return s
		} else if time.Now().After(deadline) {
			s.Fatalf("waited for %s; the cursor is at %v on:\n%s", what, cursor, text)
		}
	}
}

func (s *screen) want(text string) *screen {
	s.Helper()
	return s.until(text, func(lines []string, _, _ int) bool { return strings.Contains(strings.Join(lines, "\n"), text) })
}

// wantLine waits for the cursor's line to be just this.
func (s *screen) wantLine(text string) *screen {
	s.Helper()
	return s.until("the line "+text, func(lines []string, _, y int) bool { return strings.TrimRight(lines[y], " ") == text })
}

func (s *screen) wantCursor(column int) *screen {
	s.Helper()
	return s.until(fmt.Sprint("the cursor at column ", column), func(_ []string, x, _ int) bool { return x == column })
}

// alive checks that the shell still takes commands.
func (s *screen) alive() {
	s.Helper()
	s.press("\x07\x05\x15help still-alive\r").want(`no command mentions "still-alive"`)
}

func (s *screen) isCooked() bool {
	state, _ := readline.GetState(int(s.tty.Fd()))
	return *state == *s.cooked
}

func (s *screen) wantExit(status int) *screen {
	s.Helper()
	s.until("the end", func([]string, int, int) bool {
		select {
		case <-s.ended:
			return true
		default:
			return false
		}
	})
	if got := s.cmd.ProcessState.ExitCode(); got != status {
		s.Errorf("the exit status is %d, want %d", got, status)
	}
	return s
}
