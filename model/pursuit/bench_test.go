package pursuit_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	. "warren/model/pursuit"

	"warren/model/dungeon"
	"warren/model/graph"
	"warren/model/grid"
)

// textbook is the retrograde table as a book would give it: both sides' values and counts in
// full, and one queue. It returns the values with the monster to move, at monster*n+rogue.
func textbook(g graph.Graph) []int32 {
	n := int32(g.Len())
	moves := make([][]graph.Node, n)
	for _, v := range places(g) {
		moves[v] = MovesFrom(g, v)
	}
	monsterTurn, rogueTurn, left := make([]int32, n*n), make([]int32, n*n), make([]int8, n*n)
	var queue []int32 // a position, doubled, plus one if the rogue is to move
	for p := range n * n {
		left[p], monsterTurn[p], rogueTurn[p] = int8(len(moves[p%n])), -1, -1
		if p/n == p%n {
			monsterTurn[p], rogueTurn[p], queue = 0, 0, append(queue, 2*p, 2*p+1)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0] / 2
		if m, r := p/n, p%n; queue[0]%2 == 1 {
			for _, from := range moves[m] {
				if q := from*n + r; monsterTurn[q] < 0 {
					monsterTurn[q], queue = rogueTurn[p]+1, append(queue, 2*q)
				}
			}
		} else {
			for _, from := range moves[r] {
				q := m*n + from
				left[q]--
				if left[q] == 0 && rogueTurn[q] < 0 {
					rogueTurn[q], queue = monsterTurn[p], append(queue, 2*q+1)
				}
			}
		}
	}
	return monsterTurn
}

func elapsed(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

func room(size int) *dungeon.Dungeon {
	d := must(dungeon.New(size))
	return d.WithPlayers(0, d.Node(grid.Cell{Row: size / 2, Col: size / 2}))
}

// BenchmarkAgainstTextbook gives how many times faster each method is than the textbook table, on a 70 by 70 room.
// Method 2 is timed as a whole process. For method 1 a corner is cut off the room.
func BenchmarkAgainstTextbook(b *testing.B) {
	whole, folder := room(70), b.TempDir()
	cut := must(whole.Fill(grid.Span(grid.Cell{Row: 69, Col: 69}, grid.Cell{Row: 69, Col: 69}), grid.Wall))
	binary, file := filepath.Join(folder, "warren"), filepath.Join(folder, "room.txt")
	must(exec.Command("go", "build", "-o", binary, "warren").Output())
	os.WriteFile(file, must(whole.MarshalCourse()), 0o600)
	var book, table, process, bytes float64
	for b.Loop() {
		start := Start(cut.Players()).Position
		var want, got Value
		book += elapsed(func() { want = Value(textbook(cut)[int(start.Monster)*cut.Len()+int(start.Rogue)]) })
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		table += elapsed(func() { got = must(NewArena(cut.Terrain()).Value(b.Context(), start)) })
		runtime.ReadMemStats(&after)
		bytes = float64(after.TotalAlloc - before.TotalAlloc)
		if got != want {
			b.Fatalf("the table says %d, and the textbook %d", got, want)
		}
		process += elapsed(func() { must(exec.Command(binary, file, "-c", "solve").Output()) })
	}
	b.ReportMetric(book/float64(b.N), "textbook-s")
	b.ReportMetric(book/table, "x-method1")
	b.ReportMetric(bytes/4899/4899, "B/position")
	b.ReportMetric(book/process, "x-method2")
}

// shapes are the dungeons that strain method 2 in different ways.
var shapes = []struct {
	name string
	make func(size int) *dungeon.Dungeon
}{
	{"room", room},
	{"lined", func(size int) *dungeon.Dungeon { // a door at every site of the rim
		d := must(room(size).Fill(grid.Span(grid.Cell{}, grid.Cell{Row: size - 1, Col: size - 1}), grid.Corridor))
		d = must(d.Fill(grid.Span(grid.Cell{Row: 1, Col: 1}, grid.Cell{Row: size - 2, Col: size - 2}), grid.Room))
		return d.WithPlayers(graph.Node(size/2), d.Node(grid.Cell{Row: size / 2, Col: size / 2}))
	}},
	{"comb", func(size int) *dungeon.Dungeon { // two rooms joined by hundreds of doors, all in time for the monster
		d := room(size)
		for col := range size {
			door := grid.Cell{Row: size / 3, Col: col}
			d = must(d.Fill(grid.Span(door, door), []grid.Tile{grid.Corridor, grid.Wall}[col%2]))
		}
		return d.WithPlayers(d.Node(grid.Cell{Row: size / 6, Col: size / 2}), d.Node(grid.Cell{Row: size - 2, Col: size / 2}))
	}},
	{"tree", func(size int) *dungeon.Dungeon { return must(dungeon.Generate(seeded(1), size, dungeon.Style{})) }},
	{"loops", func(size int) *dungeon.Dungeon {
		return must(dungeon.Generate(seeded(1), size, dungeon.Style{Loops: true}))
	}},
	{"maze", func(size int) *dungeon.Dungeon {
		return must(dungeon.Generate(seeded(1), size, dungeon.Style{Maze: true}))
	}},
}

// BenchmarkMillionSites gives a first verdict and a first turn, from cold, in plain breadth-first
// searches of the same dungeon; and what the verdict costs beside one on a tenth of the sites.
func BenchmarkMillionSites(b *testing.B) {
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			large, small := shape.make(1000), shape.make(316)
			solve := func(d *dungeon.Dungeon) float64 {
				return elapsed(func() { must(NewArena(d.Terrain()).Options(b.Context(), Start(d.Players()).Position)) })
			}
			var search, verdict, tenth, turn float64
			for b.Loop() {
				start, arena := Start(large.Players()), NewArena(large.Terrain())
				search += elapsed(func() { plainSearch(large.Terrain(), start.Monster) })
				verdict, tenth = verdict+solve(large), tenth+solve(small)
				m := Match{Game: Game{Line: start}, Arena: arena,
					Seats: [2]*Seat{NewSeat(Strategies[0], arena), NewSeat(Strategies[0], arena)}}
				turn += elapsed(func() { m.AdvanceTo(b.Context(), 2) })
			}
			b.ReportMetric(1000*verdict/float64(b.N), "verdict-ms")
			b.ReportMetric(verdict/search, "verdict-searches")
			b.ReportMetric(turn/search, "turn-searches")
			b.ReportMetric(verdict/tenth, "x-for-10x")
		})
	}
}

func plainSearch(g graph.Graph, from graph.Node) {
	var buf graph.Buffer
	distance, queue := make([]int32, g.Len()), append(make([]graph.Node, 0, g.Len()), from)
	distance[from] = 1
	for head := 0; head < len(queue); head++ {
		for _, w := range g.Neighbors(queue[head], &buf) {
			if distance[w] == 0 {
				distance[w], queue = distance[queue[head]]+1, append(queue, w)
			}
		}
	}
}
