package bot

import (
	"io/fs"
	"os"
	"os/exec"
	"strconv"
)

// capped sets no caps: Windows has no ulimit.
func capped(argv []string) *exec.Cmd { return exec.Command(argv[0], argv[1:]...) }

func killAll(p *os.Process) {
	exec.Command("taskkill", "/F", "/T", "/PID", strconv.Itoa(p.Pid)).Run()
	p.Kill()
}

func isExecutable(info fs.FileInfo) bool { return info.Mode().IsRegular() }
