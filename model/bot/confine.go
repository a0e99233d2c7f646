package bot

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// systemPaths are the parts of the machine that a confined program can read:
// programs and libraries, but nowhere that people keep their own files.
var systemPaths = []string{
	"/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share",
	"/usr/local/bin", "/usr/local/lib", "/etc/alternatives", "/etc/ld.so.cache",
}

// CanConfine explains why programs cannot be confined on this machine, if they cannot.
func CanConfine() error {
	if _, err := exec.LookPath("bwrap"); err != nil {
		return errors.New("bubblewrap (bwrap) is not installed")
	}
	argv := bubblewrap(&launch{argv: []string{"true"}})
	if said, err := exec.Command(argv[0], argv[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("bubblewrap cannot run here (%s)", strings.TrimSpace(string(said)))
	}
	return nil
}

// command prepares a launch with a bare environment, its caps, and its confinement.
func (p *Program) command(l *launch) *exec.Cmd {
	argv := l.argv
	if p.confined {
		argv = bubblewrap(l)
	}
	cmd := capped(argv)
	cmd.Dir = p.scratch
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + p.scratch, "TMPDIR=" + p.scratch, "LANG=C.UTF-8"}
	return cmd
}

// bubblewrap gives a launch namespaces of its own: no network, no other
// process, and no files but the system's, its own and a small private /tmp.
func bubblewrap(l *launch) []string {
	argv := []string{"bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL",
		"--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin", "--setenv", "HOME", "/tmp", "--setenv", "TMPDIR", "/tmp",
		"--proc", "/proc", "--dev", "/dev", "--size", fmt.Sprint(64 << 20), "--tmpfs", "/tmp", "--chdir", "/tmp"}
	javaSettings, _ := filepath.Glob("/etc/java*") // a Linux JDK links to these
	for _, path := range slices.Concat(systemPaths, javaSettings, l.readable) {
		argv = append(argv, "--ro-bind-try", path, path)
	}
	if l.writable != "" {
		argv = append(argv, "--bind", l.writable, l.writable)
	}
	return slices.Concat(argv, []string{"--remount-ro", "/dev", "--remount-ro", "/", "--"}, l.argv)
}
