package sokoban

import (
	"slices"
	"strings"
)

// titles returns each board's title, or "". A file keeps to one habit: its
// titles stand above their boards, or below them.
func titles(gaps [][]line) []string {
	first, last := gaps[0], gaps[len(gaps)-1]
	propertiesAbove := titleProperty(first) != "" && titleProperty(last) == ""
	linesBelow := titleAbove(first) == "" && titleBelow(last) != ""

	all := make([]string, len(gaps)-1)
	for i := range all {
		above, below := gaps[i], gaps[i+1]
		if propertiesAbove {
			all[i] = titleProperty(above)
		} else {
			all[i] = titleProperty(below)
		}
		switch {
		case all[i] != "":
		case linesBelow:
			all[i] = titleBelow(below)
		default:
			all[i] = titleAbove(above)
		}
	}
	return all
}

// property splits a line such as "Author: Name". The key comes in lower case,
// and is empty unless it is a usual one: "Level 3: Easy" is a title.
func property(text string) (key, value string) {
	key, value, found := strings.Cut(bare(text), ":")
	if !found {
		return "", ""
	}
	key = strings.ToLower(strings.TrimSpace(key))
	value = strings.TrimSpace(value)
	switch key {
	case "comment", "comments":
		return "comment", value
	case "comment-end", "comments-end", "comment_end", "comment end":
		return "comment-end", value
	case "title", "author", "collection", "set", "copyright", "email", "homepage", "url",
		"date", "date created", "date of last change", "difficulty", "solution", "solver", "moves", "pushes":
		return key, value
	}
	return "", ""
}

// bare returns a line without its comment mark and the blanks around it.
func bare(text string) string { return strings.TrimSpace(strings.TrimLeft(text, "; \t")) }

func titleProperty(gap []line) string {
	for _, l := range gap {
		if key, value := property(l.text); key == "title" {
			return value
		}
	}
	return ""
}

// titleAbove looks in the last paragraph before a board. By the SOK format the
// title is alone there. Other collections add a nickname or notes to a line
// with the level's number.
func titleAbove(gap []line) string {
	var candidates []string
	for _, l := range lastParagraph(gap) {
		text := bare(l.text)
		if isMoves(text) {
			candidates = nil // all that is above them belongs to the solution
			break
		}
		if key, _ := property(text); key == "" && strings.Trim(text, "#*=- ") != "" {
			candidates = append(candidates, text)
		}
	}
	if len(candidates) == 0 {
		return ""
	}
	const short = 20
	numbered := slices.IndexFunc(candidates, func(text string) bool { return len(text) <= short && strings.ContainsAny(text, digits) })
	if numbered < 0 && len(candidates) > 2 {
		return ""
	}
	return candidates[max(numbered, 0)]
}

// titleBelow returns the comment that directly follows a board.
func titleBelow(gap []line) string {
	if len(gap) == 0 || !strings.HasPrefix(strings.TrimSpace(gap[0].text), ";") {
		return ""
	}
	if key, _ := property(gap[0].text); key != "" {
		return ""
	}
	return bare(gap[0].text)
}

func lastParagraph(gap []line) []line {
	end := len(gap)
	for end > 0 && bare(gap[end-1].text) == "" {
		end--
	}
	start := end
	for start > 0 && bare(gap[start-1].text) != "" {
		start--
	}
	return gap[start:end]
}

// isMoves reports whether a line is part of a solution, which always has a push.
func isMoves(text string) bool {
	const steps, pushes = "lurd", "LURD"
	return strings.ContainsAny(text, pushes) && strings.Trim(text, steps+pushes+digits+"()[]{}* ") == ""
}
