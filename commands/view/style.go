package view

import (
	"strings"
	"sync"

	"github.com/fatih/color"

	"warren/commands/marks"
)

// A Style is a way to colour text. All keep to the 16 basic colours, and none
// puts white, black or yellow on the terminal's own background, which may be either.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Strong
	Faint
	Good
	Bad
	Accent
	corridor
	firstMark
	firstBlock = firstMark + Style(marks.Count)
)

// Marked is the style of a mark.
func Marked(m marks.Mark) Style { return firstMark + Style(m) }

type attributes = []color.Attribute

var styleAttributes = map[Style]attributes{
	Strong: {color.Bold}, Faint: {color.Faint}, Good: {color.FgGreen, color.Bold}, Bad: {color.FgRed, color.Bold},
	Accent: {color.FgMagenta}, corridor: {color.FgCyan},

	Marked(marks.Start):        {color.BgGreen, color.FgBlack},
	Marked(marks.Goal):         {color.BgMagenta, color.FgHiWhite},
	Marked(marks.OwnStart):     {color.FgGreen, color.Bold},
	Marked(marks.OwnGoal):      {color.FgMagenta, color.Bold},
	Marked(marks.Cost):         {color.FgCyan},
	Marked(marks.Route):        {color.FgGreen, color.Bold},
	Marked(marks.Reached):      {color.FgMagenta, color.Bold},
	Marked(marks.Visited):      {color.FgGreen},
	Marked(marks.Frontier):     {color.BgYellow, color.FgBlack},
	Marked(marks.Current):      {color.BgMagenta, color.FgHiWhite},
	Marked(marks.Bridge):       {color.FgRed, color.Bold},
	Marked(marks.BackEdge):     {color.FgHiBlue, color.Bold},
	Marked(marks.Infected):     {color.BgRed, color.FgHiWhite, color.Bold},
	Marked(marks.Monster):      {color.BgRed, color.FgHiWhite, color.Bold},
	Marked(marks.Rogue):        {color.BgBlue, color.FgHiWhite, color.Bold},
	Marked(marks.Caught):       {color.BgRed, color.FgHiWhite, color.Bold},
	Marked(marks.MonsterTrail): {color.FgRed},
	Marked(marks.RogueTrail):   {color.FgHiBlue},
	Marked(marks.Safe):         {color.BgCyan, color.FgBlack},
	Marked(marks.Haven):        {color.BgBlue, color.FgHiWhite},
	Marked(marks.Heat):         {color.BgHiRed, color.FgBlack},
	Marked(marks.Heat + 1):     {color.BgYellow, color.FgBlack},
	Marked(marks.Heat + 2):     {color.BgHiYellow, color.FgBlack},
	Marked(marks.Heat + 3):     {color.BgWhite, color.FgBlack},
}

// blocks colours the rooms of a plan, by their numbers.
var blocks = [...]attributes{
	{color.BgWhite, color.FgBlack}, {color.BgBlue, color.FgHiWhite}, {color.BgYellow, color.FgBlack},
	{color.BgGreen, color.FgBlack}, {color.BgMagenta, color.FgHiWhite}, {color.BgCyan, color.FgBlack},
	{color.BgRed, color.FgHiWhite}, {color.BgHiYellow, color.FgBlack}, {color.BgHiBlack, color.FgHiWhite},
	{color.BgHiGreen, color.FgBlack}, {color.BgHiMagenta, color.FgBlack},
}

func block(value int32) Style { return firstBlock + Style(uint32(value)%uint32(len(blocks))) }

// codes holds what goes before and after text in each style. Asking color for every cell of a board is a hundred times slower.
var codes = sync.OnceValue(func() [][2]string {
	codes := make([][2]string, int(firstBlock)+len(blocks))
	learn := func(style Style, a attributes) {
		c := color.New(a...)
		c.EnableColor()
		codes[style][0], codes[style][1], _ = strings.Cut(c.Sprint("|"), "|")
	}
	for style, a := range styleAttributes {
		learn(style, a)
	}
	for i, a := range blocks {
		learn(firstBlock+Style(i), a)
	}
	return codes
})

// glyphs stand for the marks, so that nothing depends on colour alone.
var glyphs = [marks.Count]string{
	marks.Start: "S", marks.Goal: "G", marks.Route: "*", marks.Reached: "*", marks.Visited: "o", marks.Frontier: "?",
	marks.Current: "X", marks.Bridge: "=", marks.Monster: "M", marks.Rogue: "@", marks.Caught: "X",
	marks.MonsterTrail: "m", marks.RogueTrail: "r", marks.Safe: "~", marks.Haven: "H", marks.OwnStart: "s", marks.OwnGoal: "g",
	marks.BackEdge: "│", marks.Infected: "!",
}
