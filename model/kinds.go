package model

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"warren/model/dungeon"
	"warren/model/house"
	"warren/model/literal"
	"warren/model/party"
	"warren/model/plan"
	"warren/model/text"
)

// A Kind is the registration of one kind of content.
type Kind struct {
	Name   string
	Sample Content // a nil of its type, for asking which commands take it
	// JSONField is the field that only this kind's JSON has.
	JSONField string
	// Resembles says whether plain text has its look. An error says that it may, but so may another kind.
	Resembles func(*text.Source) (bool, error)
	Read      func(*text.Source) (Content, error)
	Decode    func(*text.Source, *literal.Fields) (Content, error)
	// New makes blank content. A size of 0 is none given.
	New func(size int) (Content, error)
	// Generate is nil for dungeons, which are searched for by their properties: see package homework.
	Generate    func(rng *rand.Rand, size int) (Content, error)
	DefaultSize int
	// readsBack says that whatever its writers accept is sure to load again as it was.
	readsBack bool
}

// Kinds lists the kinds in the order in which a file is compared with them. The last takes whatever is left.
var Kinds = []Kind{
	{
		Name: "dungeon", Sample: (*dungeon.Dungeon)(nil), JSONField: "board", DefaultSize: 12,
		Resembles: func(s *text.Source) (bool, error) { return dungeon.Resembles(s), nil },
		Read:      func(s *text.Source) (Content, error) { return dungeon.Read(s) },
		Decode:    func(s *text.Source, f *literal.Fields) (Content, error) { return dungeon.Decode(s, f) },
		New:       func(size int) (Content, error) { return dungeon.New(cmp.Or(size, 10)) },
	},
	{
		Name: "plan", Sample: (*plan.Plan)(nil), JSONField: "rows", DefaultSize: 6, readsBack: true,
		Resembles: func(s *text.Source) (bool, error) { return plan.Resembles(s), nil },
		Read:      func(s *text.Source) (Content, error) { return plan.Read(s) },
		Decode:    func(s *text.Source, f *literal.Fields) (Content, error) { return plan.Decode(s, f) },
		New:       func(size int) (Content, error) { return plan.New(cmp.Or(size, 4), cmp.Or(size, 4)) },
		Generate:  func(rng *rand.Rand, size int) (Content, error) { return plan.Generate(rng, size) },
	},
	{
		Name: "house", Sample: (*house.House)(nil), JSONField: "rooms", DefaultSize: 14,
		Resembles: house.Resembles,
		Read:      func(s *text.Source) (Content, error) { return house.Read(s) },
		Decode:    func(s *text.Source, f *literal.Fields) (Content, error) { return house.Decode(s, f) },
		New:       func(size int) (Content, error) { return house.New(), startsEmpty("house", size) },
		Generate:  func(rng *rand.Rand, size int) (Content, error) { return house.Generate(rng, size) },
	},
	{
		Name: "party", Sample: (*party.Party)(nil), JSONField: "groups", DefaultSize: 12,
		Read:     func(s *text.Source) (Content, error) { return party.Read(s) },
		Decode:   func(s *text.Source, f *literal.Fields) (Content, error) { return party.Decode(s, f) },
		New:      func(size int) (Content, error) { return party.New(), startsEmpty("party", size) },
		Generate: func(rng *rand.Rand, size int) (Content, error) { return party.Generate(rng, size) },
	},
}

func startsEmpty(kind string, size int) error {
	if size != 0 {
		return fmt.Errorf("a new %s starts empty; for one of some size, use: generate %[1]s --size %d", kind, size)
	}
	return nil
}

// KindNames lists the names of the kinds.
func KindNames() (names []string) {
	for _, k := range Kinds {
		names = append(names, k.Name)
	}
	return names
}

// KindNamed returns a kind by name, or nil.
func KindNamed(name string) *Kind {
	if i := slices.IndexFunc(Kinds, func(k Kind) bool { return strings.EqualFold(k.Name, name) }); i >= 0 {
		return &Kinds[i]
	}
	return nil
}
