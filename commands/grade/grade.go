// Package grade holds the commands that judge students' strategies.
package grade

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"warren/commands/args"
	"warren/commands/shell"
	"warren/model/commentary"
	"warren/model/disk"
	"warren/model/dungeon"
	"warren/model/format"
	"warren/model/grading"
	"warren/model/pursuit"
)

// Family is grading.
var Family = shell.Family{Name: "grading", Commands: slices.Concat(gradeCommands, refuteCommands)}

var (
	submissions    = shell.Arg("SUBMISSION", args.Strategy).Many()
	testsOption    = shell.Option("on", "FILE", args.Input, "the dungeons to grade on").Many()
	roleOption     = shell.Option("role", "SIDE", args.Side, "grade only this side; by default, both")
	csvOption      = shell.Option("csv", "FILE", args.File, "also write the rows to this file")
	failuresOption = shell.Option("out", "FOLDER", args.File, "where failing lines are saved; failures by default")
)

var gradeCommands = []shell.Command{{
	Name: "grade", Summary: "judge strategies against every possible reply",
	Detail: "A submission is a built-in strategy, a program that speaks the line protocol, or a folder with Monster.java " +
		"or Rogue.java. " +
		"Each failing line is saved as a file that load opens for stepping. Ctrl-C keeps the rows that are finished.",
	Args: []shell.Parameter{submissions}, Options: []shell.Parameter{testsOption, roleOption, csvOption, failuresOption, args.CourseClasses, args.Trust,
		args.Force},
	Examples: []string{"grade optimal manhattan --on tie.txt loop.txt",
		"grade shortest --on tie.txt --role monster --csv marks.csv"},
	Run: shell.Alone(grade),
}}

func grade(c *shell.Call) (shell.Result, error) {
	tests, err := readTests(c)
	if err != nil {
		return nil, err
	}
	if csvOption.Given(c) {
		if err := disk.CheckWritable(csvOption.Get(c), args.Force.Given(c)); err != nil {
			return nil, err
		}
	}
	contenders, entries, err := openEntries(c)
	for _, entry := range entries {
		defer entry.Close()
	}
	if err != nil {
		return nil, err
	}
	outside, err := c.Outside()
	if err != nil {
		return nil, err
	}
	failures, err := outside.Folder(failuresOption.Or(c, "failures"))
	if err != nil {
		return nil, err
	}
	rows, err := grading.Run(c.Ctx, entries, tests)
	for _, contender := range contenders {
		contender.NoteBuild(c)
	}
	r := report{Rows: []reportRow{}, Scores: grading.Scores(rows, entries, tests), tests: tests}

	var unwritten error
	for _, row := range rows {
		why := commentary.ExplainFinding(row.Test.Dungeon, row.Side, row.Finding)
		line, err := grading.RecordFailure(failures, row, why)
		unwritten = cmp.Or(unwritten, err)
		r.Rows = append(r.Rows, reportRow{row.Submission, row.Side, row.Test.Name, row.Test.Sample, row.Verdict, row.Proved, row.Counts(),
			row.Sampled, row.Positions, why, line})
	}
	if path := csvOption.Get(c); path != "" && err == nil {
		unwritten = cmp.Or(unwritten, outside.WriteFile(path, r.csv(), args.Force.Given(c)))
	} else if path != "" && len(rows) > 0 {
		partial := disk.FreeName(strings.TrimSuffix(path, filepath.Ext(path))+"-unfinished", filepath.Ext(path), disk.Exists)
		unwritten = cmp.Or(unwritten, outside.WriteFile(partial, r.csv(), false))
		c.Notef("grading did not finish, so %s was not written; the finished rows are in %s", path, partial)
	}
	return r, cmp.Or(c.Ctx.Err(), err, unwritten, grading.Obstacle(rows))
}

func readTests(c *shell.Call) (tests []grading.Test, err error) {
	paths, err := c.Expand(testsOption.All(c))
	if err == nil && len(paths) == 0 {
		err = errors.New("say which dungeons to grade on, as in: --on dungeons/*.txt")
	}
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		file, err := args.ReadInput(c, path, format.Options{})
		if err != nil {
			return nil, err
		}
		if file.IsSample {
			c.Notef("there is no file %s here, so the built-in sample was used", path)
		}
		for _, note := range file.Notes {
			c.Notef("%s: %s", path, note)
		}
		for _, o := range file.Objects {
			d, ok := o.Content.(*dungeon.Dungeon)
			if !ok || !o.HasPlayers() || pursuit.Start(d.Players()).Caught() {
				return nil, fmt.Errorf("%s is not a dungeon with a monster and a rogue, so nothing can be graded on it", path)
			}

			test := grading.Test{Name: path, Dungeon: d, Sample: file.IsSample}
			if len(file.Objects) > 1 {
				test.Name += "/" + o.Name
			}
			if !slices.ContainsFunc(tests, func(t grading.Test) bool { return t.Name == test.Name }) {
				tests = append(tests, test)
			}
		}
	}
	return tests, nil
}

// openEntries opens each submission in each role. It returns those that it opened, even with an error.
func openEntries(c *shell.Call) (contenders []args.Contender, entries []grading.Entry, err error) {
	paths, err := c.Expand(submissions.All(c))
	for i, name := range paths {
		for _, side := range []pursuit.Side{pursuit.Monster, pursuit.Rogue} {
			if roleOption.Or(c, side) != side || slices.Index(paths, name) < i {
				continue
			}
			contender, err := args.OpenStrategy(c, name, side)
			if err != nil {
				return nil, entries, err
			}
			if err := contender.Plays(side); err == nil {
				contenders = append(contenders, contender)
				entries = append(entries, grading.Entry{Strategy: contender.Strategy, Side: side, Close: contender.Close})
			} else if roleOption.Given(c) {
				return nil, entries, err
			}
		}
	}
	return contenders, entries, err
}
