package commands

import (
	"cmp"
	"fmt"
	"strings"

	"warren/model/english"
	"warren/model/graph"
	"warren/model/party"
)

// sentence says what the last step did, and why.
func (t *openTrace) sentence() string {
	step := t.Step()
	node, from := place{t.in(), step.Node}, place{t.in(), step.From}
	via := ""
	if step.Via != graph.None {
		via = fmt.Sprintf(" through group %d", party.GroupNumber(step.Via))
	}
	switch method, starts := t.Method, step.From == graph.None; {
	case step.Node == t.Goal && !starts:
		return fmt.Sprintf("%v leads%s to %v, the goal, so the search stops.", from, via, node)
	case step.Node == t.Goal:
		return fmt.Sprintf("Start at %v, which is the goal, so the search stops.", node)
	case step.Event == graph.Expand:
		return t.expansion(node)
	case method == graph.BreadthFirst && starts:
		return fmt.Sprintf("Start at %v: mark it as seen, and put it in the queue.", node)
	case method == graph.BreadthFirst:
		return fmt.Sprintf("%v leads%s to %v, which is new: it joins the back of the queue, %s from the start.", from, via, node,
			english.Count(int(step.Depth), "step"))
	case method == graph.BridgeSearch:
		return t.lowLinking(node, from)
	case step.Event == graph.Find && starts:
		return fmt.Sprintf("Start at %v: mark it as seen, and push it on the stack.", node)
	case step.Event == graph.Find:
		return fmt.Sprintf("The first unseen neighbour of %v is %v%s: go there, and push it.", from, node, via)
	case starts:
		return fmt.Sprintf("%v has no unseen neighbour left: pop it, and the stack is empty.", node)
	}
	return fmt.Sprintf("%v has no unseen neighbour left: pop it, and back up to %v.", node, from)
}

func (t *openTrace) expansion(node place) string {
	s := fmt.Sprintf("Take %v from the front of the queue, since it has waited longest", node)
	if t.Over() || t.Steps[t.Index+1].Event != graph.Find {
		return s + "; it leads nowhere new."
	}
	return s + "."
}

func (t *openTrace) lowLinking(node, from place) string {
	switch step := t.Step(); {
	case step.Event == graph.Find && step.From == graph.None:
		return fmt.Sprintf("Start at %v, which is unseen: its number and its low are %d.", node, step.Number)
	case step.Event == graph.Find:
		return fmt.Sprintf("Go from %v to %v, which is new: its number and its low are %d.", from, node, step.Number)
	case step.Event == graph.Revisit:
		return fmt.Sprintf("%v also leads back to %v, which closes a loop: its low drops to %d.", node, from, step.Low)
	case step.From == graph.None:
		return fmt.Sprintf("Leave %v: everything joined to it has been searched.", node)
	case step.IsBridge():
		return fmt.Sprintf("Leave %v. Its low is still its own number, %d, so there is no other way back: "+
			"the way to %v is a bridge.", node, step.Low, from)
	default:
		return fmt.Sprintf("Leave %v. Its low, %d, is under its number, %d, so there is another way back: "+
			"no bridge to %v, which inherits that low if it is less.", node, step.Low, step.Number, from)
	}
}

// frontier lists the front of the queue, or the top of the stack.
func (t *openTrace) frontier() string {
	const listed = 16
	waiting, total := t.Frontier(listed)
	var items []string
	for _, v := range waiting {
		item := place{t.in(), v}.String()
		if number, low := t.Numbers(v); t.Method == graph.BridgeSearch {
			item += fmt.Sprintf(" %d/%d", number, low)
		}
		items = append(items, item)
	}
	if total > listed {
		items = append(items, english.Number(total-listed)+" more")
	}
	title := "Stack, top first: "
	if t.Method == graph.BreadthFirst {
		title = "Queue: "
	}
	return title + cmp.Or(strings.Join(items, " | "), "empty")
}
