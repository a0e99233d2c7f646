//go:build unix

package bot

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"warren/model/pursuit"
)

// wrap makes a home folder with a secret in it, and a script in its bin, which is first on the PATH.
func wrap(t *testing.T, name, code string) (home string) {
	home = write(t, map[string]string{"bin/" + name: "#!/bin/sh\n" + code, "secret": "", "lib/secret": ""})
	t.Setenv("PATH", filepath.Join(home, "bin")+":"+os.Getenv("PATH"))
	return home
}

func TestAWrappedJavacWorksAndShowsNoHome(t *testing.T) {
	need(t, CanConfine())
	jdk, err := findJDK(t.Context())
	need(t, err)
	home := wrap(t, "javac", `exec "$WARREN_TEST_JAVAC" "$@"`) // like a shim, it needs the user's environment
	t.Setenv("WARREN_TEST_JAVAC", jdk.javac)
	s := javaMonster(t, monster(`System.out.print(new java.io.File("`+home+`").exists());`+stay))
	s.prints(s.open, "false")
}

func TestABrokenJDKIsNoVerdict(t *testing.T) {
	folder := write(t, map[string]string{"Monster.java": monster(stay)})
	for code, cause := range map[string]string{
		"echo no version is set >&2; exit 1":    "no version is set",
		"true":                                  "does not say where its JDK is",
		`echo java.home = "${0%/bin/*}"`:        "not a whole JDK",
		"echo java.specification.version = 1.7": "JDK 8 or later",
	} {
		wrap(t, "javac", code)
		_, err := Open(folder, pursuit.Monster, Options{})
		wantNoVerdict(t, err, cause)
	}
	for compile, cause := range map[string]string{
		"echo no heap; exit 1": "could not run: exit status 1: no heap",
		"true":                 "no libjvm",
	} {
		home := wrap(t, "javac", `[ "$2" = -version ] && echo java.home = "${0%/bin/*}" && exit; `+compile)
		os.WriteFile(home+"/lib/modules", nil, 0o600)
		os.WriteFile(home+"/bin/java", []byte("#!/bin/sh\necho no libjvm >&2; exit 1"), 0o700)
		wantNoVerdict(t, sit(t, folder, pursuit.Monster, Options{}).open(), cause)
	}
}

func TestAVenvBehindAShimWorksAndShowsOnlyItsOwn(t *testing.T) {
	need(t, CanConfine())
	python, venv := needPython(t), write(t, map[string]string{"secret": "", "lib/secret": ""})
	need(t, exec.Command(python, "-m", "venv", "--without-pip", venv).Run())
	os.WriteFile(find(venv, "lib/python*/site-packages")[0]+"/installed.py", nil, 0o600)
	home := wrap(t, "python3", `exec `+venv+`/bin/python3 "$@"`)
	for _, line := range []string{"/usr/bin/env python3", "/usr/bin/env -S A=b python3 -u", home + "/bin/python3"} {
		s := seatMonster(t, pythonScript(t, line, "import installed, os\nprint([p for p in ['"+venv+"/secret', '"+venv+
			"/lib/secret', '"+home+"'] if os.path.exists(p)], file=sys.stderr)"))
		s.prints(s.open, "[]")
	}
}

func TestAnInterpreterOffThePATHIsNotRun(t *testing.T) {
	need(t, CanConfine())
	folder := write(t, map[string]string{"python3": "#!/bin/sh\ntouch \"$0.ran\""})
	for _, line := range []string{folder + "/python3", "/usr/bin/env " + folder + "/python3"} {
		wantNoVerdict(t, seatMonster(t, pythonScript(t, line, "")).open(), "a confined program cannot see")
	}
	if ran := find(folder, "*.ran"); ran != nil {
		t.Errorf("it made %v", ran)
	}
}

func TestTheHomeFolderIsNeverMounted(t *testing.T) {
	need(t, CanConfine())
	folder := t.TempDir()
	t.Setenv("HOME", filepath.Join(folder, "me"))
	_, err := bubblewrap(&launch{readable: []string{folder}})
	wantNoVerdict(t, err, "your home folder")
}

func TestWhatCannotBeRunIsNoVerdict(t *testing.T) {
	folder := write(t, map[string]string{"a.zip": "PK\x03\x04", "Monster.java": "", "notes.txt": "hello", "a.exe": "MZ",
		"a.rb": "#!/usr/bin/env no-such-ruby\n", "a.pl": "#!/no/such/perl\n", "a.sh": "#!/bin/sh\n"})
	os.Chmod(folder+"/a.sh", 0o600)
	for name, cause := range map[string]string{"a.zip": "is an archive", "Monster.java": "is a folder", "notes.txt": "a #! line",
		"a.exe": "for windows", "a.rb": "no-such-ruby, which is not installed", "a.pl": "not installed", "a.sh": "chmod +x a.sh"} {
		wantNoVerdict(t, seatMonster(t, filepath.Join(folder, name)).open(), cause)
	}
	wantNoVerdict(t, checkRunnable("a.py", 0o666, "#!/usr/bin/env python3\r", "windows"), "Windows cannot run a script")
	needJDK(t)
	wantNoVerdict(t, seatMonster(t, write(t, map[string]string{"work.zip": ""})).open(), "in the archive work.zip")
}

func TestBubblewrapWithoutSize(t *testing.T) {
	need(t, CanConfine())
	bwrap, _ := exec.LookPath("bwrap")
	wrap(t, "bwrap", `case " $* " in
		*" --help "*) `+bwrap+` --help | grep -v -e --size; exit;;
		*" --size "*) echo bwrap: Unknown option --size >&2; exit 1;;
		esac; exec `+bwrap+` "$@"`)
	if err := CanConfine(); err != nil {
		t.Fatal(err)
	}
	s := seatMonster(t, script(t, "touch /tmp/file 2>/dev/null || echo read-only >&2", chase))
	s.prints(s.open, "read-only")
	needJDK(t)
	s = javaMonster(t, monster(stay))
	s.prints(s.open, "")
}

func TestBubblewrapFailingIsNoVerdictAndHasACure(t *testing.T) {
	need(t, CanConfine())
	for complaint, cure := range map[string]string{
		"setting up uid map: Permission denied":                 "sudo apparmor_parser -r",
		"loopback: Failed RTM_NEWADDR: Operation not permitted": "AppArmor profile",
		"No permissions to create new namespace":                "allow unprivileged user namespaces",
	} {
		wrap(t, "bwrap", "echo bwrap: "+complaint+" >&2; exit 1")
		if err := CanConfine(); err == nil || !strings.Contains(err.Error(), cure) {
			t.Errorf("got %v, want %q", err, cure)
		}
		wantNoVerdict(t, sit(t, script(t, "", chase), pursuit.Monster, Options{Confined: true}).open(), complaint)
	}
}
