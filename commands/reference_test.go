package commands

import (
	"flag"
	"os"
	"testing"

	"warren/commands/builtin"
	"warren/model/text"
)

var update = flag.Bool("update", false, "write docs/commands.md again from the table")

func TestReferenceIsUpToDate(t *testing.T) {
	const page = "../docs/commands.md"
	if *update {
		os.WriteFile(page, []byte(builtin.Reference(Table())), 0o644)
	}
	if written, _ := os.ReadFile(page); text.Clean(string(written)) != builtin.Reference(Table()) {
		t.Error("docs/commands.md is out of date; run: go test ./commands -run Reference -update")
	}
}
