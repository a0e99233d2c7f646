package commands

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"warren/model"
	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/plan"
	"warren/model/pursuit"
	"warren/model/words"
)

// lookUp returns the entries that the first words of a command name, and the other words.
func (t table) lookUp(ws []words.Word) (table, []words.Word, error) {
	forms := t.named(ws[0].Text)
	if len(forms) == 0 {
		return nil, nil, fmt.Errorf("no command %s%s", english.Quote(ws[0].Text),
			english.Suggest(ws[0].Text, t.verbs, "; type help for a list"))
	}
	if forms[0].name == forms[0].verb() {
		return forms, ws[1:], nil
	}
	var usages []string
	for _, form := range forms {
		if len(ws) > 1 && strings.EqualFold(form.name, form.verb()+" "+ws[1].Text) {
			return table{form}, ws[2:], nil
		}
		usages = append(usages, form.usage())
	}
	return nil, nil, fmt.Errorf("say which: %s", english.Or(usages))
}

// resolve settles a call's command, object and arguments.
func (c *call) resolve(ws []words.Word) error {
	forms, ws, err := c.shell.table.lookUp(ws)
	if err != nil {
		return err
	}
	c.command = forms[0]
	options, ws, err := c.command.takeOptions(ws)
	if err != nil {
		return err
	}
	objects, err := c.candidates(forms, options, ws)
	if err != nil {
		return err
	}
	var misfits []misfit
	for o := range objects {
		c.object = o
		if o != nil {
			c.command = forms.accepting(o.Content)
		}
		more, err := c.bind(options, ws)
		if err != nil || more == nil {
			c.movedOn = o != nil && o != c.session.Current() && !inOption.given(c)
			return err
		}
		misfits = append(misfits, more...)
	}
	return nearest(misfits)
}

// candidates yields the objects to try, in order. For a command that needs none, it yields nil.
func (c *call) candidates(forms table, options []binding, args []words.Word) (iter.Seq[*model.Object], error) {
	cmd := forms[0]
	only := func(o *model.Object) (iter.Seq[*model.Object], error) {
		if o != nil && forms.accepting(o.Content) == nil {
			return nil, fmt.Errorf("%s works on a %s, and %s is a %s", cmd.name, english.Or(forms.kinds()), o.Name, o.Content.Kind())
		}
		return slices.Values([]*model.Object{o}), nil
	}
	if cmd.run.accepts == nil {
		return only(nil)
	}
	if i := slices.IndexFunc(options, func(b binding) bool { return b.param == inOption.spec() }); i >= 0 {
		o, err := objectType.parse(c, options[i].word)
		if err != nil {
			return nil, err
		}
		return only(o)
	}
	if current := c.session.Current(); current != nil && cmd.takesPlaces() && namesCells(current, args) {
		return only(current)
	} else if o := c.gameObject(cmd.manner); o != nil {
		return only(o)
	}
	accepts := func(o *model.Object) bool { return forms.accepting(o.Content) != nil }
	if o := c.session.Latest(accepts); o == nil {
		return nil, forms.noneLoaded()
	} else if cmd.manner != queries {
		return only(o)
	}
	return func(yield func(*model.Object) bool) {
		var kinds []string
		for o := range c.session.Recent {
			if accepts(o) && !slices.Contains(kinds, o.Content.Kind()) {
				if kinds = append(kinds, o.Content.Kind()); !yield(o) {
					return
				}
			}
		}
	}, nil
}

func (cmd *command) takesPlaces() bool {
	return slices.ContainsFunc(cmd.args, func(p parameter) bool { return p.spec().isPlace })
}

// namesCells reports whether the words speak of an object's own grid or players, whether or not they are there.
func namesCells(o *model.Object, args []words.Word) bool {
	_, isPlan := o.Content.(*plan.Plan)
	_, isDungeon := o.Content.(*dungeon.Dungeon)
	return slices.ContainsFunc(args, func(w words.Word) bool {
		return (isPlan || isDungeon) && grid.IsCell(w.Text) || isGame(o) && slices.Contains(pursuit.SideNames, strings.ToLower(w.Text))
	})
}

// isGame reports whether a game command could mean an object: any dungeon, or a house with a player placed.
func isGame(o *model.Object) bool {
	f, ok := o.Content.(model.Field)
	if _, isDungeon := f.(*dungeon.Dungeon); isDungeon || !ok {
		return ok
	}
	monster, rogue := f.Players()
	return monster != graph.None || rogue != graph.None
}

func (t table) noneLoaded() error {
	cmd, kinds := t[0], t.kinds()
	kind := kinds[0]
	switch {
	case cmd.manner == drives:
		return fmt.Errorf("%s needs a game or a trace, and nothing is loaded for one; try: load %s", cmd.name, starters["dungeon"])
	case len(kinds) == len(model.Kinds):
		return fmt.Errorf("nothing is loaded yet; try: load %s", starters["house"])
	case cmd.manner == queries && slices.Contains(kinds, "house"):
		kind = "house"
	}
	return fmt.Errorf("%s works on a %s, and none is loaded; try: load %s", cmd.name, english.Or(kinds), starters[kind])
}

// starters are the samples to suggest when nothing of a kind is loaded.
var starters = map[string]string{"plan": "plan1.txt", "party": "party1.txt", "house": "layout.txt", "dungeon": "tie.txt"}

// gameObject finds the object for a game command, or nil. An open trace comes first, until something else is made current.
func (c *call) gameObject(m manner) *model.Object {
	if m != plays && m != drives {
		return nil
	}
	if m == drives && c.trace != nil && c.trace.current == c.session.Current().ID {
		return c.session.WithID(c.trace.object.ID)
	}
	return c.session.Latest(func(o *model.Object) bool { return isGame(o) || m == drives && c.trace.isOn(o) })
}
