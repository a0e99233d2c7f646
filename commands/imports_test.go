package commands

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"warren/model"
	"warren/model/format"
)

// layers lists the packages by prefix, from the top. Each may import only its own layer and those below.
var layers = [][]string{
	{"warren/repl"},
	{"warren/commands"},
	families,
	{"warren/commands/args", "warren/commands/result", "warren/commands/timeline"},
	{"warren/commands/shell"},
	{"warren/commands/view", "warren/commands/picture", "warren/commands/handout", "warren/commands/marks", "warren/commands/outline",
		"warren/commands/web"},
	{"warren/model", "warren/samples"},
}

var families = []string{"warren/commands/objects", "warren/commands/search", "warren/commands/game", "warren/commands/teach",
	"warren/commands/grade", "warren/commands/builtin"}

func layerOf(pkg string) int {
	if strings.HasPrefix(pkg, "warren/model/") {
		pkg = "warren/model"
	}
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, pkg) })
}

func isKind(pkg string) bool {
	return slices.ContainsFunc(format.Kinds, func(k *model.Kind) bool { return pkg == "warren/model/"+k.Name })
}

// brokenRule says why one package may not import another, if it may not.
func brokenRule(from, to string) string {
	ours := strings.HasPrefix(to, "warren/")
	switch {
	case ours && layerOf(to) < layerOf(from):
		return "imports run one way"
	case slices.Contains(families, from) && slices.Contains(families, to):
		return "families never import each other"
	case isKind(from) && isKind(to):
		return "kinds never import each other"
	case isKind(to) && layerOf(from) > layerOf(families[0]) && layerOf(from) < layerOf("warren/model"):
		return "the engine and the drawing ask for capabilities, not kinds"
	case from == "warren/model/sandbox" && ours && to != "warren/model/text" && to != "warren/model/english":
		return "the sandbox knows no game"
	case slices.Contains(families, from) && (to == "os" || to == "os/exec"):
		return "a handler reaches the outside world through its call"
	case to == "github.com/chzyer/readline" && from != "warren/repl":
		return "only the prompt uses readline"
	case to == "github.com/fatih/color" && from != "warren/commands/view":
		return "only the view uses color"
	}
	return ""
}

func TestImportsKeepTheRules(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "warren/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		from, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		if from != "warren" && layerOf(from) < 0 {
			t.Errorf("%s is in no layer", from)
		}
		for _, to := range imports {
			if rule := brokenRule(from, to); rule != "" {
				t.Errorf("%s imports %s, but %s", from, to, rule)
			}
		}
	}
}
