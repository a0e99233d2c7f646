package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const memoryCap = 1 << 30

// hoards reports whether a process, or any below it, holds more memory than the cap. It looks at the pages in use,
// because a ulimit would also count space that is only reserved, such as each thread's stack. Only Linux tells.
func hoards(pid string) bool {
	var reserved, resident int64
	statm, _ := os.ReadFile("/proc/" + pid + "/statm")
	fmt.Sscan(string(statm), &reserved, &resident) // a process that has gone holds nothing
	return resident*int64(os.Getpagesize()) > memoryCap || slices.ContainsFunc(children(pid), hoards)
}

func children(pid string) (pids []string) {
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, path := range lists {
		list, _ := os.ReadFile(path)
		pids = append(pids, strings.Fields(string(list))...)
	}
	return pids
}
