//go:build unix

package sandbox

import (
	"os"
	"os/exec"
	"syscall"
)

// detached runs argv in a session of its own, so that it cannot reach the terminal and its children can be ended with it.
func detached(argv ...string) *exec.Cmd {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd
}

// capped is detached, with at most 64 MiB a file and no core dump. Should memory run out while warren is not
// watching, Linux is to end this process first.
func capped(argv []string) *exec.Cmd {
	const limits = `ulimit -f 131072; ulimit -c 0; { echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; exec "$@"`
	return detached(append([]string{"/bin/sh", "-c", limits, "warren"}, argv...)...)
}

func killAll(p *os.Process) { syscall.Kill(-p.Pid, syscall.SIGKILL) }
