package respell

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/clawopa/clawopa/permission"
)

// Rearrangements returns the command with its flags moved or split. Whether a
// program then does the same depends on the program: see SameMeaning.
func Rearrangements(command string, actions []permission.Action) []Form {
	line, ok := parse(command)
	if !ok {
		return nil
	}
	var values []string
	for _, exec := range execs(actions) {
		for _, given := range exec.Options {
			values = append(values, given...)
		}
	}
	moved := func(arrange func(flags, others []word) []word) string {
		return line.withWords(func(words []word) []word { return arrange(partition(words, values)) })
	}

	return line.sound([]Form{
		{"flags last", moved(func(flags, others []word) []word { return slices.Concat(others, flags) })},
		{"flags first", moved(func(flags, others []word) []word { return slices.Insert(others, 1, flags...) })},
		{"flags after the subcommand", moved(func(flags, others []word) []word { return slices.Insert(others, min(2, len(others)), flags...) })},
		{"flags apart", line.withWords(splitClusters)},
	})
}

// partition tells the flags, with their values, from the program and its operands.
func partition(words []word, values []string) (flags, others []word) {
	for i, w := range words {
		isValue := i > 1 && isFlag(words[i-1]) && slices.Contains(values, strings.Trim(w.text, `'"`))
		if i > 0 && (isFlag(w) || isValue) {
			flags = append(flags, w)
		} else {
			others = append(others, w)
		}
	}

	return flags, others
}

func isFlag(w word) bool { return len(w.text) > 1 && w.text[0] == '-' }

var cluster = regexp.MustCompile(`^-[a-zA-Z]{2,}$`)

func splitClusters(words []word) []word {
	for i, w := range words {
		if cluster.MatchString(w.text) {
			words[i].text = "-" + strings.Join(strings.Split(w.text[1:], ""), " -")
		}
	}

	return words
}

// SameMeaning reports whether two calls give the same programs the same flags, values and operands.
func SameMeaning(a, b []permission.Action) bool {
	return len(a) == len(b) && slices.EqualFunc(execs(a), execs(b), func(a, b *permission.ExecAction) bool {
		return a.Program == b.Program && a.Subcommand == b.Subcommand && a.SubcommandGuessed == b.SubcommandGuessed &&
			slices.Equal(a.Operands, b.Operands) && reflect.DeepEqual(a.Options, b.Options) &&
			slices.Equal(slices.Sorted(slices.Values(a.Flags)), slices.Sorted(slices.Values(b.Flags)))
	})
}

func execs(actions []permission.Action) []*permission.ExecAction {
	var all []*permission.ExecAction
	for _, action := range actions {
		if exec, ok := action.(*permission.ExecAction); ok {
			all = append(all, exec)
		}
	}

	return all
}
