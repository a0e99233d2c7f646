package house

import (
	"math/rand/v2"
	"strings"

	"warren/model/graph"
	"warren/model/internal/names"
	"warren/model/text"
)

const stockRooms = "Armoury,Atrium,Attic,Bakery,Ballroom,Belfry,Boiler Room,Cellar,Chapel,Cloister,Courtyard,Crypt," +
	"Dairy,Den,Forge,Foyer,Gallery,Greenhouse,Hall,Kitchen,Laundry,Library,Loft,Map Room,Music Room,Nursery," +
	"Observatory,Pantry,Parlour,Porch,Scullery,Stable,Studio,Study,Terrace,Tower,Vault,Workshop"

// Generate makes a house of size rooms: a random tree of doors, and one more
// door for about every four rooms, each of which closes a loop.
func Generate(rng *rand.Rand, size int) (*House, error) {
	invented, err := names.Invent(rng, strings.Split(stockRooms, ","), size)
	if err != nil {
		return nil, err
	}
	rooms := names.NewBuilder(size)
	var doors []graph.Edge
	for i, name := range invented {
		room := rooms.Intern(name)
		if i == 0 {
			continue
		}
		earlier := func() graph.Node { return graph.Node(i/3 + rng.IntN(i-i/3)) }
		first := earlier()
		doors = append(doors, graph.Edge{From: room, To: first})
		if second := earlier(); second != first && i%4 == 3 {
			doors = append(doors, graph.Edge{From: room, To: second})
		}
	}
	return assemble(text.Typed(""), rooms, graph.Gather(size, func(yield func(graph.Node, graph.Node) bool) {
		for _, door := range doors {
			if !yield(door.From, door.To) || !yield(door.To, door.From) {
				return
			}
		}
	})), nil
}
