package sandbox

import (
	"os"
	"os/exec"
	"strconv"
)

func detached(argv ...string) *exec.Cmd { return exec.Command(argv[0], argv[1:]...) }

// capped sets no caps: Windows has no ulimit.
func capped(argv []string) *exec.Cmd { return detached(argv...) }

func killAll(p *os.Process) {
	exec.Command("taskkill", "/F", "/T", "/PID", strconv.Itoa(p.Pid)).Run()
	p.Kill()
}
