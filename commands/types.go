package commands

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"warren/model"
	"warren/model/english"
	"warren/model/pursuit"
	"warren/model/text"
	"warren/model/words"
)

var textType = argType[string]{parse: func(_ *call, w words.Word) (string, error) { return w.Text, nil }}

// nameType is a new name, which may be several words.
var nameType = argType[string]{about: "a name", phrase: true, parse: func(_ *call, w words.Word) (string, error) {
	if name := text.Name(w.Text); name != "" {
		return name, nil
	}
	return "", errors.New("a name cannot be blank")
}}

func numberType(least, most int) argType[int] {
	about := fmt.Sprintf("a whole number from %d to %s", least, english.Number(most))
	if most >= math.MaxInt32 {
		about = "a whole number, at least " + strconv.Itoa(least)
	}
	return argType[int]{about: about, parse: func(_ *call, w words.Word) (int, error) {
		n, err := strconv.Atoi(w.Text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("%s is not %s", english.Quote(w.Text), about)
		}
		return n, nil
	}}
}

var (
	countType = numberType(1, math.MaxInt32)
	turnsType = numberType(0, 1_000_000)
)

// choiceType is one of a few words, in any case.
func choiceType[T any](choices []string, value func(i int) T) argType[T] {
	return argType[T]{
		about:    english.Or(choices),
		complete: func(*call, string) iter.Seq[string] { return slices.Values(choices) },
		parse: func(_ *call, w words.Word) (chosen T, err error) {
			if i := slices.IndexFunc(choices, func(s string) bool { return strings.EqualFold(s, w.Text) }); i >= 0 {
				return value(i), nil
			}
			return chosen, fmt.Errorf("%s is not %s%s", english.Quote(w.Text), english.Or(choices),
				english.Suggest(w.Text, slices.Values(choices), ""))
		},
	}
}

func wordType(choices ...string) argType[string] {
	return choiceType(choices, func(i int) string { return choices[i] })
}

var (
	sideType = choiceType(pursuit.SideNames, func(i int) pursuit.Side { return pursuit.Side(i) })
	kindType = choiceType(model.KindNames(), func(i int) *model.Kind { return &model.Kinds[i] })
)

var objectType = argType[*model.Object]{
	about: "an object's name", phrase: true,
	complete: func(c *call, _ string) iter.Seq[string] { return c.session.Names },
	parse: func(c *call, w words.Word) (*model.Object, error) {
		if o := c.session.Named(text.Clean(w.Text)); o != nil {
			return o, nil
		}
		return nil, &unknownName{noun: "object", name: w.Text, known: c.session.Names, cure: "list"}
	},
}

// An unknownName is the error for a name that nothing has. It looks for a near miss only if it is
// shown: most are made while trying each way to split a command, and are thrown away.
type unknownName struct {
	noun, name, owner string
	known             iter.Seq[string]
	cure              string // the command that lists the names
	near              *string
}

func (e *unknownName) nearMiss() string {
	if e.near == nil {
		e.near = new(english.Suggest(e.name, e.known, ""))
	}
	return *e.near
}

func (e *unknownName) Error() string {
	message := "no " + e.noun + " " + english.Quote(e.name)
	if e.owner != "" {
		message += " in " + e.owner
	}
	if e.nearMiss() != "" {
		return message + e.nearMiss()
	}
	return message + "; see them all with: " + e.cure
}

// splitNames cuts words into names at their commas. A quoted word is a name by itself.
// BareNull, unless it is nil, is the error for a null without quotes.
func splitNames(ws []words.Word, bareNull error) (names []string, err error) {
	var bare strings.Builder
	flush := func() {
		for name := range strings.SplitSeq(bare.String(), ",") {
			name = text.Trim(name)
			if name == "null" && bareNull != nil {
				err = bareNull
			} else if strings.HasPrefix(name, `"`) {
				err = errors.New("a quote opens only at the start of a word; put a blank after the comma")
			} else if name != "" {
				names = append(names, name)
			}
		}
		bare.Reset()
	}
	for _, w := range ws {
		if w.Quoted {
			flush()
			names = append(names, w.Text)
		} else {
			bare.WriteString(w.Text + " ")
		}
	}
	flush()
	if err == nil && names == nil {
		err = errors.New("give at least one name, with commas between several")
	}
	return names, err
}

func listNames(names []string) string {
	shown := make([]string, len(names))
	for i, name := range names {
		shown[i] = english.Name(name)
	}
	return strings.Join(shown, ", ")
}
