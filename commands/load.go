package commands

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"warren/commands/view"
	"warren/model"
	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/literal"
	"warren/model/plan"
	"warren/model/text"
	"warren/samples"
)

var (
	loadFiles  = arg("FILE", inputType).many()
	asOption   = option("as", "NAME", nameType, "the object's name")
	kindOption = option("kind", "KIND", kindType, "read it as this kind: "+kindType.about)
	newKind    = arg("KIND", kindType)
	newShape   = arg("LITERAL|SIZE", textType).optional().described("a literal such as {{1,2},{3,4}}, null, or a size such as 12 or 3x4")
)

var loadCommands = []command{
	{
		name: "load", aliases: []string{"open"}, summary: "read plans, parties, houses, dungeons or sessions from files",
		detail: "The kind comes from what the file holds, and the name from the file's. " +
			"A bare name that is not on disk loads the sample of that name. " +
			"Loading a file again refreshes its object, unless that has unsaved edits.",
		args: []parameter{loadFiles}, options: []parameter{asOption, kindOption},
		examples: []string{"load layout.txt", "load plan1.txt plan2.txt", "load tie.txt --as demo"},
		run:      alone(load),
	},
	{
		name: "new", summary: "make an object from a literal, or a blank one",
		args: []parameter{newKind, newShape}, options: []parameter{asOption},
		examples: []string{"new plan {{1,2},{3,4}}", `new party {{"Cow","Bat"},{"Bat","Fox"}}`, "new house", "new dungeon 12"},
		run:      alone(newObject),
	},
	{
		name: "samples", summary: "list the files that are built in",
		examples: []string{"samples"},
		run:      alone(func(*call) (Result, error) { return sampleList{samples.All}, nil }),
	},
}

type loaded struct {
	Objects []loadedObject `json:"objects"`
}

type loadedObject struct {
	Name   string   `json:"name"`
	Kind   string   `json:"kind"`
	Notes  []string `json:"notes"`
	Sample bool     `json:"sample,omitempty"`
	path   string
	object *model.Object
}

func load(c *call) (Result, error) {
	paths, err := c.expand(loadFiles.all(c))
	if err != nil {
		return nil, err
	}
	files, isSample, count := make([]*model.File, len(paths)), make([]bool, len(paths)), 0
	for i, path := range paths {
		if files[i], isSample[i], err = c.readInput(path, kindOption.of(c)); err != nil || c.ctx.Err() != nil {
			return nil, cmp.Or(err, c.ctx.Err())
		}
		count += len(files[i].Objects)
	}
	if count > 1 && asOption.given(c) {
		return nil, fmt.Errorf("--as names one object, and this would load %d; load them without it", count)
	}
	result := loaded{[]loadedObject{}}
	for i, file := range files {
		var added []*model.Object
		var renames []string
		c.session, added, renames = c.shell.disk.Add(c.session, file, asOption.of(c))
		notes := append(append([]string{}, file.Notes...), renames...)
		for _, note := range notes {
			c.notef("%s: %s", paths[i], note)
		}
		for _, o := range added {
			result.Objects = append(result.Objects, loadedObject{o.Name, o.Content.Kind(), notes, isSample[i], paths[i], o})
		}
	}
	return result, nil
}

func (r loaded) Draw(p *view.Page) {
	for _, o := range r.Objects {
		from := " from " + o.path
		if o.Sample {
			from = " from the built-in samples"
		}
		p.Say(view.Text("Loaded "+o.Kind+" "), view.Strong.Of(o.Name), view.Text(from+": "+o.object.Content.Summary()+"."))
	}
	if len(r.Objects) == 0 {
		p.Sayf("That session holds no objects.")
	} else if o := r.Objects[0].object; len(r.Objects) == 1 && view.IsSmall(o.Content) {
		drawIfSmall(p, o)
		drawDescription(p, o)
	}
}

func drawDescription(p *view.Page, o *model.Object) {
	if d, ok := o.Content.(*dungeon.Dungeon); ok && d.Description() != "" {
		lines := strings.Split(d.Description(), "\n")
		for _, line := range lines[:p.Rows(len(lines))] {
			p.Say(view.Text(strings.ReplaceAll(line, "\t", "  ")))
		}
		p.More(len(lines)-p.Rows(len(lines)), "line")
	}
}

func newObject(c *call) (Result, error) {
	kind := newKind.of(c)
	content, err := makeContent(c, kind, newShape.of(c))
	if err != nil {
		return nil, err
	}
	o := c.add(asOption.or(c, kind.Name), content)
	return describe(o, "Made a %s named %s: %s.", kind.Name, o.Name, content.Summary()), nil
}

func makeContent(c *call, kind *model.Kind, shape string) (model.Content, error) {
	r, w, isRectangle := strings.Cut(shape, "x")
	rows, _ := strconv.Atoi(r)
	cols, _ := strconv.Atoi(w)
	switch {
	case shape == "" || rows > 0 && !isRectangle:
		return kind.New(rows)
	case rows > 0 && cols > 0 && kind.Name == "plan":
		return plan.New(rows, cols)
	}
	src := text.Typed(text.Clean(shape))
	if _, ok := literal.Find(src); !literal.IsJSONObject(src) && (!ok || kind.Name != "plan" && kind.Name != "party") {
		return nil, fmt.Errorf(`%s does not make a %s; try: new dungeon 12, new house, new plan {{1,2},{3,4}} or new party {{"Cow","Bat"}}`, english.Quote(shape), kind.Name)
	}
	content, err := model.Parse(src, kind)
	c.notes = append(c.notes, src.Notes...)
	return content, err
}

type sampleList struct {
	Samples []samples.Sample `json:"samples"`
}

func (r sampleList) Draw(p *view.Page) {
	p.Table([]string{"load", "kind", "what it shows"}, len(r.Samples), func(i int) []view.Span {
		return []view.Span{view.Strong.Of(r.Samples[i].Name), view.Text(r.Samples[i].Kind), view.Text(r.Samples[i].About)}
	})
}
