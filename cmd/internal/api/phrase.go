package api

import (
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/gridkit/gridkit/help"
)

// A Phrase is a message cut into strings and [help.Setting] values, so that a
// client can name each setting as its own users know it:
//
//	["give ", {"name":"start"}, " a cell"]
type Phrase []any

// newPhrase cuts up the message that word writes, such as a [help.Message]'s Word
// method. It returns nil if the message mentions no setting.
func newPhrase(word func(help.Wording) string) Phrase {
	// A message may quote a user's file, so no fixed text is safe as the mark.
	mark := rand.Text()
	var settings []help.Setting
	marked := word(func(setting help.Setting) string {
		settings = append(settings, setting)
		return mark
	})
	var phrase Phrase
	for _, setting := range settings {
		before, after, _ := strings.Cut(marked, mark)
		phrase = append(phrase, before, setting)
		marked = after
	}
	if phrase == nil {
		return nil
	}
	return append(phrase, marked)
}

// asField words a setting as the field of a request that holds it.
func asField(setting help.Setting) string {
	field := strings.ReplaceAll(setting.Name, "-", "_")
	if setting.Value == "" {
		return fmt.Sprintf("%q", field)
	}
	return fmt.Sprintf("%q set to %s", field, setting.Value)
}

// phraseOf returns a message as a phrase, even if it mentions no setting.
func phraseOf(message help.Message) Phrase {
	phrase := newPhrase(message.Word)
	if phrase == nil && !message.IsZero() {
		return Phrase{message.String()}
	}
	return phrase
}
