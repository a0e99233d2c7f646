//go:build unix

package bot

import (
	"io/fs"
	"os"
	"os/exec"
	"syscall"
)

// capped runs argv in a session of its own, so that it cannot reach the terminal and its children
// can be ended with it, with at most 1 GiB of data a process, 64 MiB a file, and no core dump.
func capped(argv []string) *exec.Cmd {
	const limits = `ulimit -d 1048576 2>/dev/null; ulimit -f 131072; ulimit -c 0; exec "$@"`
	cmd := exec.Command("/bin/sh", append([]string{"-c", limits, "warren"}, argv...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd
}

func killAll(p *os.Process) { syscall.Kill(-p.Pid, syscall.SIGKILL) }

func isExecutable(info fs.FileInfo) bool { return info.Mode().IsRegular() && info.Mode()&0o111 != 0 }
