package commands

import (
	"fmt"
	"slices"
	"strings"

	"warren/commands/words"
	"warren/model"
	"warren/model/names"
	"warren/model/text"
)

// lookUp returns the entries that the first words of a command name, and the other words.
func (t table) lookUp(ws []words.Word) (table, []words.Word, error) {
	forms := t.named(ws[0].Text)
	if len(forms) == 0 {
		return nil, nil, fmt.Errorf("no command %s%s", text.Quote(ws[0].Text),
			names.Suggest(ws[0].Text, t.verbs, "; type help for a list"))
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
	return nil, nil, fmt.Errorf("say which: %s", text.Or(usages))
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
	objects, err := c.candidates(forms, options)
	if err != nil {
		return err
	}
	var misfits []misfit
	for i, o := range objects {
		c.object = o
		if o != nil {
			c.command = forms.accepting(o.Content)
		}
		more, err := c.bind(options, ws)
		if err == nil && more == nil && i > 0 {
			c.notef("answered by the %s %s", o.Content.Kind(), o.Name)
		}
		if err != nil || more == nil {
			return err
		}
		misfits = append(misfits, more...)
	}
	return nearest(misfits)
}

// candidates lists the objects to try, in order. For a command that needs none, it lists nil.
func (c *call) candidates(forms table, options []binding) ([]*model.Object, error) {
	cmd := forms[0]
	if cmd.run.accepts == nil {
		return []*model.Object{nil}, nil
	}
	wanted := func() string { return "a " + text.Or(forms.kinds()) }
	if i := slices.IndexFunc(options, func(b binding) bool { return b.param == inOption.spec() }); i >= 0 {
		o, err := objectType.parse(c, options[i].word)
		if err == nil && forms.accepting(o.Content) == nil {
			err = fmt.Errorf("%s works on %s, and %s is a %s", cmd.name, wanted(), o.Name, o.Content.Kind())
		}
		return []*model.Object{o}, err
	}
	if o := c.gameObject(cmd.manner); o != nil {
		return []*model.Object{o}, nil
	}

	var objects []*model.Object
	for o := range c.session.Recent {
		sameKind := func(other *model.Object) bool { return other.Content.Kind() == o.Content.Kind() }
		if forms.accepting(o.Content) != nil && !slices.ContainsFunc(objects, sameKind) {
			objects = append(objects, o)
			if cmd.manner != queries {
				break
			}
		}
	}
	switch {
	case objects != nil:
		return objects, nil
	case cmd.manner == drives:
		return nil, fmt.Errorf("%s needs a game or a trace, and nothing is loaded for one; try: load %s", cmd.name,
			starters["dungeon"])
	case len(forms.kinds()) == len(model.Kinds):
		return nil, fmt.Errorf("nothing is loaded yet; try: load %s", starters["house"])
	}
	kind := forms.kinds()[0]
	if cmd.manner == queries && slices.Contains(forms.kinds(), "house") {
		kind = "house"
	}
	return nil, fmt.Errorf("%s works on %s, and none is loaded; try: load %s", cmd.name, wanted(), starters[kind])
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
	return c.session.Latest(func(o *model.Object) bool { return o.HasPlayers() || m == drives && c.trace.isOn(o) })
}
