package picture

import (
	"bytes"
	"fmt"
	"strings"

	"warren/commands/marks"
	"warren/model"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/text"
)

// Graphviz reads entities and backslash escapes in a label, so both are escaped.
var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

func dotString(s string) string { return `"` + dotEscaper.Replace(text.Visible(s)) + `"` }

// maxDOT keeps a file, and the memory for it, to about 200 MB.
const maxDOT = 6_000_000

// DOT writes a map for Graphviz. A party's groups are nodes of their own, and a one-way door is an arrow.
func DOT(title string, m model.Searchable, layers marks.Layers) ([]byte, error) {
	if graph.Exceeds(m, maxDOT) {
		return nil, fmt.Errorf("this %s is past the limit of %s places and doors for a DOT file; save it as .json", m.Kind(), english.Number(maxDOT))
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, "graph %s {\n  node [shape=box, style=\"rounded,filled\", fillcolor=%q, fontname=Helvetica];\n",
		dotString(title), hex(paper))
	p, isParty := m.(model.Grouped)
	for group := 0; isParty && group < p.Groups(); group++ {
		fmt.Fprintf(&b, "  g%d [label=\"group %[1]d\", shape=ellipse, fillcolor=%q];\n", group, hex(mist))
	}
	reverse := m.Reverse()
	var buf, reverseBuf graph.Buffer
	returns := make([]graph.Node, m.Len()) // the last node that each leads to, plus one
	for v := range graph.Node(m.Len()) {
		if !m.Has(v) {
			continue
		}
		fmt.Fprintf(&b, "  n%d [label=%s", v, dotString(english.Name(m.Label(v))))
		if mark := layers.At(v).Mark; mark != marks.None {
			fmt.Fprintf(&b, ", fillcolor=%q, fontcolor=%q", hex(paints[mark]), hex(inkOn(paints[mark])))
		}
		b.WriteString("];\n")
		if isParty {
			for _, group := range p.GroupsOf(v) {
				fmt.Fprintf(&b, "  n%d -- g%d;\n", v, group)
			}
			continue
		}
		for _, w := range reverse.Neighbors(v, &reverseBuf) {
			returns[w] = v + 1
		}
		for _, w := range m.Neighbors(v, &buf) {
			writeEdge(&b, v, w, returns[w] != v+1, layers.Between(v, w))
		}
	}
	b.WriteString("}\n")
	return b.Bytes(), nil
}

func writeEdge(b *bytes.Buffer, v, w graph.Node, oneWay bool, mark marks.Mark) {
	if !oneWay && w < v {
		return // written from its other end
	}
	var attributes []string
	if oneWay {
		attributes = append(attributes, "dir=forward")
	}
	if mark != marks.None {
		attributes = append(attributes, fmt.Sprintf("penwidth=4, color=%q", hex(paints[mark])))
	}
	fmt.Fprintf(b, "  n%d -- n%d", v, w)
	if len(attributes) > 0 {
		b.WriteString(" [" + strings.Join(attributes, ", ") + "]")
	}
	b.WriteString(";\n")
}
