package commands

import (
	"fmt"
	"slices"
	"strconv"

	"warren/commands/marks"
	"warren/commands/view"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/jsonout"
	"warren/model/party"
	"warren/model/words"
)

var (
	infectedMob  = arg("MOB", mobType).optional().described("the infected mob; by default, the one that the file names")
	contactDepth = option("depth", "N", countType, "also the contacts of contacts, up to N meetings away")
)

var contactsCommand = command{
	name: "contacts", summary: "say who must be tested after meeting an infected mob, and why",
	detail: `A mob's contacts are all who ever shared a group with it: no repeats, and never the mob itself. "" is a mob. A null party or a bare null gives null.`,
	args:   []parameter{infectedMob}, options: []parameter{contactDepth},
	examples: []string{"contacts Cow", "contacts Squid --depth 2", `contacts ""`},
	manner:   queries, run: on(contacts),
}

type contactList struct {
	party *party.Party
	mob   words.Word
	null  bool
	found []graph.Step
}

func contacts(c *call, p *party.Party) (Result, error) {
	infected, named := p.Infected()
	if !named && !infectedMob.given(c) {
		return nil, fmt.Errorf("%s does not say who is infected; name the mob, as in: contacts Cow", c.object.Name)
	}
	r := contactList{party: p, mob: infectedMob.or(c, words.Word{Text: infected, Quoted: true})}
	r.null = p.IsNull() || isNull(r.mob)
	if r.null {
		return r, nil
	}
	mob := p.Find(r.mob.Text)
	if mob == graph.None {
		c.notef("%s is in no group%s", english.Quote(r.mob.Text), english.Suggest(r.mob.Text, p.Names, ""))
		return r, nil
	}
	r.found = slices.AppendSeq(make([]graph.Step, 0, 64), graph.Within(p, mob, contactDepth.or(c, 1)))
	c.mark(marks.ForReach(r.headline(), mob, graph.Levels(slices.Values(r.found)), "infected", "to be tested, and meetings away"))
	return r, nil
}

func (r contactList) headline() string {
	if len(r.found) == 0 {
		return english.Name(r.mob.Text) + " has no contacts."
	}
	return english.Name(r.mob.Text) + " is infected: " + english.Count(len(r.found), "mob") + " must be tested."
}

func (r contactList) Draw(p *view.Page) {
	if r.null {
		p.Sayf("null: with the party or the mob missing, there is no list at all.")
		return
	}
	p.Say(view.Text(r.headline()))
	var last graph.Step
	var reason view.Span // the same for all who were met in one group
	p.LongTable(nil, len(r.found), "mob", func(i int) []view.Span {
		step := r.found[i]
		if i == 0 || step.From != last.From || step.Via != last.Via {
			last, reason = step, view.Text(r.reason(step))
		}
		return []view.Span{view.Marked(marks.Reached).Of(place{r.party, step.Node}.String()), reason}
	})
}

func (r contactList) reason(step graph.Step) string {
	reason := "met " + place{r.party, step.From}.String() + " in group " + strconv.Itoa(party.GroupNumber(step.Via))
	if step.Depth > 1 {
		reason += ", " + strconv.Itoa(int(step.Depth)) + " meetings away"
	}
	return reason
}

// AppendJSON lists the contacts, and beside them whom each met and in which group.
func (r contactList) AppendJSON(b []byte) []byte {
	if r.null {
		return append(b, `{"contacts":null}`...)
	}
	b = jsonout.AppendList(append(b, `{"contacts":`...), len(r.found), func(b []byte, i int) []byte {
		return r.party.AppendNode(b, r.found[i].Node)
	})
	b = jsonout.AppendList(append(b, `,"met":`...), len(r.found), func(b []byte, i int) []byte {
		return r.party.AppendNode(b, r.found[i].From)
	})
	b = jsonout.AppendList(append(b, `,"groups":`...), len(r.found), func(b []byte, i int) []byte {
		return strconv.AppendInt(b, int64(party.GroupNumber(r.found[i].Via)), 10)
	})
	return append(b, '}')
}
