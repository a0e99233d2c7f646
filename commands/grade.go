package commands

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"warren/model"
	"warren/model/bot"
	"warren/model/dungeon"
	"warren/model/grading"
	"warren/model/pursuit"
)

var (
	submissions    = arg("SUBMISSION", strategyType).many()
	testsOption    = option("on", "FILE", inputType, "the dungeons to grade on").many()
	roleOption     = option("role", "SIDE", sideType, "grade only this side; by default, both")
	csvOption      = option("csv", "FILE", fileType, "also write the rows to this file")
	failuresOption = option("out", "FOLDER", fileType, "where failing lines are saved; failures by default")
)

var gradeCommands = []command{{
	name: "grade", summary: "judge strategies against every possible reply",
	detail: "A submission is a built-in strategy, a program that speaks the line protocol, or a folder with Monster.java " +
		"or Rogue.java. " +
		"Each failing line is saved as a file that load opens for stepping. Ctrl-C keeps the rows that are finished.",
	args: []parameter{submissions}, options: []parameter{testsOption, roleOption, csvOption, failuresOption, courseFlag, trustFlag,
		forceFlag},
	examples: []string{"grade optimal manhattan --on tie.txt loop.txt",
		"grade shortest --on tie.txt --role monster --csv marks.csv"},
	run: alone(grade),
}}

func grade(c *call) (Result, error) {
	tests, err := readTests(c)
	if err != nil {
		return nil, err
	}
	if csvOption.given(c) {
		if err := model.CheckWritable(csvOption.of(c), forceFlag.given(c)); err != nil {
			return nil, err
		}
	}
	entries, programs, err := openEntries(c)
	for _, entry := range entries {
		defer entry.Close()
	}
	if err == nil {
		err = c.permitFolder(failuresOption.or(c, "failures"))
	}
	if err != nil {
		return nil, err
	}

	rows, err := grading.Run(c.ctx, entries, tests)
	for i, entry := range entries {
		if programs[i] != nil {
			c.noteBuild(entry.Strategy.Name, programs[i])
		}
	}
	r := report{Rows: []reportRow{}, Scores: grading.Scores(rows, entries, tests), tests: tests}
	failures := grading.OpenFailures(failuresOption.or(c, "failures"))
	var unwritten error
	for _, row := range rows {
		why := explainFinding(row.Test.Dungeon, row.Side, row.Finding)
		line, err := failures.Record(row, why)
		unwritten = cmp.Or(unwritten, err)
		r.Rows = append(r.Rows, reportRow{row.Submission, row.Side, row.Test.Name, row.Test.Sample, row.Verdict, row.Proved, row.Counts(),
			row.Sampled, row.Positions, why, line})
	}
	if path := csvOption.of(c); path != "" && err == nil {
		unwritten = cmp.Or(unwritten, c.writeFile(path, r.csv()))
	} else if path != "" && len(rows) > 0 {
		partial := unfinishedName(path)
		unwritten = cmp.Or(unwritten, c.writeFile(partial, r.csv()))
		c.notef("grading did not finish, so %s was not written; the finished rows are in %s", path, partial)
	}
	return r, cmp.Or(c.ctx.Err(), err, unwritten, grading.Obstacle(rows))
}

func readTests(c *call) (tests []grading.Test, err error) {
	paths, err := c.expand(testsOption.all(c))
	if err == nil && len(paths) == 0 {
		err = errors.New("say which dungeons to grade on, as in: --on dungeons/*.txt")
	}
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		file, isSample, err := c.readInput(path, nil)
		if err != nil {
			return nil, err
		}
		if isSample {
			c.notef("there is no file %s here, so the built-in sample was used", path)
		}
		for _, note := range file.Notes {
			c.notef("%s: %s", path, note)
		}
		for _, o := range file.Objects {
			d, ok := o.Content.(*dungeon.Dungeon)
			if !ok || !o.HasPlayers() || pursuit.Start(d.Players()).Caught() {
				return nil, fmt.Errorf("%s is not a dungeon with a monster and a rogue, so nothing can be graded on it", path)
			}

			test := grading.Test{Name: path, Dungeon: d, Sample: isSample}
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
func openEntries(c *call) (entries []grading.Entry, programs map[int]*bot.Program, err error) {
	paths, err := c.expand(submissions.all(c))
	programs = map[int]*bot.Program{} // by entry
	for i, name := range paths {
		for _, side := range []pursuit.Side{pursuit.Monster, pursuit.Rogue} {
			if roleOption.or(c, side) != side || slices.Index(paths, name) < i {
				continue
			}
			strategy, program, err := c.openStrategy(name, side)
			if err != nil {
				return entries, programs, err
			}
			if err := strategy.Plays(side); err == nil {
				programs[len(entries)] = program
				entries = append(entries, grading.Entry{Strategy: strategy, Side: side,
					Close: func() { c.shell.programs.close(program) }})
			} else if roleOption.given(c) {
				return entries, programs, err
			}
		}
	}
	return entries, programs, err
}

// unfinishedName is a free name beside path, for rows that must not pass for the whole class's.
func unfinishedName(path string) string {
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	name := stem + "-unfinished" + filepath.Ext(path)
	for n := 2; model.Exists(name); n++ {
		name = fmt.Sprintf("%s-unfinished-%d%s", stem, n, filepath.Ext(path))
	}
	return name
}
