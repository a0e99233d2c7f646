package commands

import (
	goflag "flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"warren/model/english"
	"warren/model/text"
)

var update = goflag.Bool("update", false, "write docs/commands.md again from the table")

// reference writes the table as the manual's page of commands.
func reference() string {
	var b strings.Builder
	b.WriteString("# Commands\n\n<!-- Made from the command table by: go test ./commands -run Reference -update -->\n\n" +
		"[The shell](shell.md) explains words, quoting and which object a command goes to. " +
		"Every command also takes `--all`, to draw its result " +
		"uncropped, and one that works on an object takes `--in NAME`, to pick it.\n")
	family := ""
	for _, e := range newTable().entries() {
		if e.Family != family {
			family = e.Family
			fmt.Fprintf(&b, "\n## %s\n", strings.ToUpper(family[:1])+family[1:])
		}
		fmt.Fprintf(&b, "\n### `%s`\n\n%s", e.Usage, strings.ReplaceAll(e.prose(), "*", `\*`))
		if len(e.Kinds) > 0 && len(e.Kinds) < 4 {
			fmt.Fprintf(&b, " Works on a %s.", english.Or(e.Kinds))
		}
		b.WriteString("\n\n")
		for _, p := range e.Params {
			fmt.Fprintf(&b, "- `%s`: %s\n", p.Name, strings.ReplaceAll(p.About, "*", `\*`))
		}
		if len(e.Params) > 0 {
			b.WriteString("\n")
		}
		b.WriteString("```text\n" + strings.Join(e.Examples, "\n") + "\n```\n")
	}
	return b.String()
}

func TestReferenceIsUpToDate(t *testing.T) {
	const page = "../docs/commands.md"
	if *update {
		os.WriteFile(page, []byte(reference()), 0o644)
	}
	if written, _ := os.ReadFile(page); text.Clean(string(written)) != reference() {
		t.Error("docs/commands.md is out of date; run: go test ./commands -run Reference -update")
	}
}
