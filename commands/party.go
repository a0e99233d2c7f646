package commands

import (
	"errors"
	"fmt"
	"strconv"

	"warren/commands/view"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/party"
	"warren/model/text"
	"warren/model/words"
)

// mobType is any name, whether or not the party has it. It keeps its quotes, since a bare null is no name.
var mobType = argType[words.Word]{about: "a mob; letter case matters", phrase: true, complete: completePlace,
	parse: func(_ *call, w words.Word) (words.Word, error) {
		w.Text = text.Clean(w.Text)
		return w, nil
	}}

func isNull(w words.Word) bool { return !w.Quoted && w.Text == "null" }

var errNullMob = errors.New(`null is no mob; for a mob of that name, write "null"`)

var (
	groupNumber = arg("GROUP", argType[int]{about: "a group's number, from 0", parse: parseGroup})

	knownMob    = arg("MOB", placeType).described("a mob")
	groupsOfMob = arg("MOB", placeType).optional().described("show only this mob's groups")
	gathered    = arg("MOB,", mobType).many().described("mobs, with commas between them")
)

var partyCommands = []command{
	contactsCommand,
	{
		name: "groups", summary: "list a party's groups, or those of one mob",
		args: []parameter{groupsOfMob}, examples: []string{"groups", "groups Cow"}, manner: queries,
		run: on(groups),
	},
	{
		name: "gather", summary: "add a group of mobs to a party",
		args: []parameter{gathered}, examples: []string{"gather Bat, Iron Golem, Cow"},
		run: on(gather),
	},
	{
		name: "join", summary: "put mobs in a group",
		args: []parameter{groupNumber, gathered}, examples: []string{"join 2 Cow"},
		run: on(func(c *call, p *party.Party) (Result, error) {
			mobs, err := splitNames(gathered.all(c), errNullMob)
			for i := 0; i < len(mobs) && err == nil; i++ {
				p, err = p.Join(groupNumber.of(c), mobs[i])
			}
			return c.editOrFail(p, err, "%s joined group %d.", listNames(mobs), groupNumber.of(c))
		}),
	},
	{
		name: "leave", summary: "take a mob out of a group",
		args: []parameter{groupNumber, knownMob}, examples: []string{"leave 1 Cow"},
		run: on(func(c *call, p *party.Party) (Result, error) {
			group, mob := groupNumber.of(c), knownMob.of(c)
			next, err := p.Leave(group, mob)
			return c.editOrFail(next, err, "%v left group %d.", place{p, mob}, group)
		}),
	},
}

func parseGroup(c *call, w words.Word) (int, error) {
	count := c.object.Content.(*party.Party).Groups()
	if count == 0 {
		return 0, fmt.Errorf("%s has no groups; make one with: gather Cow, Bat", c.object.Name)
	}
	group, err := strconv.Atoi(w.Text)
	if err != nil || group < 0 || group >= count {
		return 0, fmt.Errorf("no group %s in %s: they are numbered 0 to %d", english.Quote(w.Text), c.object.Name, count-1)
	}
	return group, nil
}

func gather(c *call, p *party.Party) (Result, error) {
	mobs, err := splitNames(gathered.all(c), errNullMob)
	if err != nil {
		return nil, err
	}
	next, err := p.Gather(mobs)
	if err != nil {
		return nil, err
	}
	return c.edit(next, "Gathered %s as group %d.", english.Count(len(next.Members(p.Groups())), "mob"), p.Groups()), nil
}

type groupList struct {
	Numbers []int     `json:"numbers"`
	Groups  []*places `json:"groups"` // null for a null group
	party   *party.Party
}

func groups(c *call, p *party.Party) (Result, error) {
	r := groupList{party: p}
	if mob := groupsOfMob.or(c, graph.None); mob != graph.None {
		r.Numbers = p.GroupsOf(mob)
	} else if !p.IsNull() {
		r.Numbers = make([]int, p.Groups())
		for i := range r.Numbers {
			r.Numbers[i] = i
		}
	} else {
		return r, nil
	}
	r.Groups = make([]*places, len(r.Numbers))
	for i, group := range r.Numbers {
		if !p.IsNullGroup(group) {
			r.Groups[i] = &places{p, p.Members(group)}
		}
	}
	return r, nil
}

func (r groupList) Draw(p *view.Page) {
	if len(r.Numbers) == 0 {
		p.Sayf("The party has no groups.")
		return
	}
	p.Groups(r.party, len(r.Numbers), func(i int) int { return r.Numbers[i] }, nil)
}
