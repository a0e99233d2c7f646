//go:build unix

package bot

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"warren/model/pursuit"
)

func TestAStopwatchSkipsAStop(t *testing.T) {
	var s stopwatch
	now, got := time.Now(), time.Duration(0)
	for _, gap := range []time.Duration{0, tick, time.Hour, tick, -tick, 2 * tick} {
		now = now.Add(gap)
		got = s.read(now)
	}
	if got != 3*tick {
		t.Errorf("got %v, want %v", got, 3*tick)
	}
}

// The test runs itself again, as the warren that is stopped. Its program answers only once the stop is over.
func TestAStopIsNotCharged(t *testing.T) {
	if folder := os.Getenv("WARREN_TEST_STOP"); folder != "" {
		s := sit(t, script(t, "cd "+folder, "touch asked; until [ -e resumed ]; do sleep 0.01; done;"+chase), pursuit.Monster, Options{})
		s.prints(s.open, "")
		return
	}
	t.Parallel()
	folder := t.TempDir()
	warren := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	warren.Env, warren.Stdout = append(os.Environ(), "WARREN_TEST_STOP="+folder), t.Output()
	if err := warren.Start(); err != nil {
		t.Fatal(err)
	}
	for tries := 0; len(find(folder, "asked")) == 0 && tries < 1000; tries++ {
		time.Sleep(tick)
	}
	warren.Process.Signal(syscall.SIGSTOP)
	time.Sleep(MoveClock + startClock + longGap)
	warren.Process.Signal(syscall.SIGCONT)
	time.Sleep(longGap)
	os.WriteFile(filepath.Join(folder, "resumed"), nil, 0o600)
	if err := warren.Wait(); err != nil {
		t.Error(err)
	}
}

func pythonScript(t *testing.T, interpreter, start string) string {
	code := "#!" + interpreter + "\nimport sys\n" + start +
		"\nfor line in sys.stdin:\n  if line.startswith('turn'): print(0, 0, flush=True)\n"
	return filepath.Join(write(t, map[string]string{"bot.py": code}), "bot.py")
}

func needPython(t *testing.T) string {
	python, err := exec.LookPath("python3")
	need(t, err)
	return python
}

func TestOnlyMemoryInUseCounts(t *testing.T) {
	needPython(t)
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has the cap")
	}
	s := seatMonster(t, pythonScript(t, "/usr/bin/env python3", `import threading, time
threading.stack_size(64 << 20)
for _ in range(24): threading.Thread(target=time.sleep, args=[60], daemon=True).start()
time.sleep(0.2)`))
	s.prints(s.open, "")

	// The hoarder is not on a move's clock, since a busy machine can take long to hand out so much.
	s = seatMonster(t, pythonScript(t, "/usr/bin/env python3", "hoard = b'x' * (1100 << 20)"))
	if err := s.player.Begin(t.Context(), s.start); err != nil {
		t.Fatal(err)
	}
	s.process.within(t.Context(), toolClock, func() error { _, err := s.process.readLine(); return err })
	wantFault(t, s.move(), pursuit.Crash, "more than 1 GiB of memory")
}

func TestPrintsLandOnTheirTurn(t *testing.T) {
	s := seatMonster(t, script(t, "", "printf $((++n)) >&2; [ $n -le 500 ] || exit 1;"+chase))
	s.prints(s.open, "1")
	for n := 2; n <= 500; n++ {
		s.prints(s.move, strconv.Itoa(n))
	}
	wantFault(t, s.move(), pursuit.Crash, ": 501")
	if got := s.Debugging(); got != "501" {
		t.Errorf("after the crash it had printed %q", got)
	}
}
