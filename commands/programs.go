package commands

import (
	"cmp"
	"fmt"
	"sync"

	"warren/model/bot"
	"warren/model/pursuit"
)

var (
	trustFlag  = flag("trust", "run programs unconfined, without asking")
	courseFlag = flag("course-classes", "use the course's Site and Dungeon, even where a submission has its own")
)

// programs keeps track of outside programs, so that none outlives the shell.
type programs struct {
	mu   sync.Mutex
	open map[*bot.Program]bool
	// adopted holds those that the user has seated by name. Only these are ever started for a game.
	adopted map[programKey]*bot.Program
}

type programKey struct {
	path string
	side pursuit.Side
}

func (ps *programs) add(p *bot.Program) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if ps.open == nil {
		ps.open, ps.adopted = map[*bot.Program]bool{}, map[programKey]*bot.Program{}
	}
	ps.open[p] = true
}

// close ends a program, which may be nil or closed already.
func (ps *programs) close(p *bot.Program) {
	if p != nil {
		p.Close()
		ps.mu.Lock()
		defer ps.mu.Unlock()
		delete(ps.open, p)
	}
}

func (ps *programs) closeAll() {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	for p := range ps.open {
		p.Close()
	}
}

// openStrategy finds a built-in strategy, or else opens a program, which the caller must close or adopt.
func (c *call) openStrategy(name string, side pursuit.Side) (pursuit.Strategy, *bot.Program, error) {
	if s, ok := pursuit.Builtin(name); ok && !c.isProgram(name) {
		return s, nil, nil
	} else if ok {
		c.notef("%s is the one on disk here, not the built-in strategy", name)
	}
	if err := c.settleConfinement(); err != nil {
		return pursuit.Strategy{}, nil, err
	}
	program, err := bot.Open(name, side, bot.Options{Confined: *c.confined, CourseClasses: courseFlag.given(c)})
	if err != nil {
		return pursuit.Strategy{}, nil, err
	}
	c.shell.programs.add(program)
	return program.Strategy(name), program, nil
}

// settleConfinement decides once a command whether its programs are confined. They run free only with the user's leave.
func (c *call) settleConfinement() error {
	if c.confined != nil || trustFlag.given(c) {
		c.confined = cmp.Or(c.confined, new(false))
		return c.hold()
	}
	obstacle := bot.CanConfine()
	if obstacle != nil {
		refusal := fmt.Errorf("programs cannot be confined: %w; or add --trust to run them with all your own access", obstacle)
		question := fmt.Sprintf("Programs cannot be confined: %v. Run them with all your own access to files and the network?", obstacle)
		if err := c.confirm(question, refusal); err != nil {
			return err
		}
	}
	c.confined = new(obstacle == nil)
	return c.hold()
}

// adopt builds a program and seats it, in place of any earlier build.
func (c *call) adopt(program *bot.Program, path string, side pursuit.Side) error {
	key := programKey{path, side}
	if err := program.Build(c.ctx); err != nil {
		return fmt.Errorf("%s cannot play: %w", path, err)
	}
	c.noteBuild(path, program)
	c.replace(key, program)
	return nil
}

func (c *call) replace(key programKey, program *bot.Program) {
	ps := &c.shell.programs
	ps.close(ps.adopted[key])
	ps.adopted[key], c.shell.seats[key.side] = program, nil
}

// renew seats a program afresh if its files have been edited.
func (c *call) renew(key programKey) {
	if old := c.shell.programs.adopted[key]; old != nil && old.Changed() {
		program := old.Renewed()
		c.shell.programs.add(program)
		c.replace(key, program)
		c.notef("%s has changed, so its new version plays from here", key.path)
	}
}

func (c *call) noteBuild(path string, program *bot.Program) {
	for _, note := range program.Notes() {
		c.notef("%s %s", path, note)
	}
}
