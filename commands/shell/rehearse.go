package shell

import "io"

// Rehearse plays a lesson with nobody watching, so it reads no key, and is refused whatever needs a yes. In place of
// printing each command's result, it gives it to hear. Afterwards the shell is as it was.
func (o *Outside) Rehearse(l Lesson, hear func(c *Call, printed string), play func(run func(string, Origin) error) error) error {
	c, sh := o.call, o.call.shell
	before, config := sh.state, sh.Config
	defer func() {
		sh.Config, c.ranOthers = config, false
		sh.setState(before)
		c.redraft()
	}()
	sh.Config = Config{Out: Stream{Writer: io.Discard}, Err: config.Err, OnPanic: config.OnPanic}
	quiet := before
	quiet.handout = nil
	sh.setState(quiet)
	_, err := o.Teach(l, func(room *Classroom) (int, error) {
		sh.audience = func(c *Call, out rendering) { hear(c, string(out.bytes)) }
		return 0, play(func(line string, at Origin) error {
			defer sh.meter.Start(c.Name()) // for whatever is drawn between the lines
			return room.Run(line, at)
		})
	})
	return err
}
