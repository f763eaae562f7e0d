package shell

import (
	"slices"
	"strings"

	"github.com/clawopa/clawopa/internal/argv"
	"github.com/clawopa/clawopa/permission"
)

// valuedFlags are the flags of each reading builtin that take a value other than a name.
var valuedFlags = map[string]string{"read": "dinNptu", "mapfile": "dnOsuCc", "readarray": "dnOsuCc"}

// read follows the builtins that put input into variables.
func (a *analysis) read(c call) outcome {
	program := c.words[0].Text
	names, flags := targets(c.words[1:], valuedFlags[program])
	if program == "getopts" {
		names = c.words[min(2, len(c.words)):min(3, len(c.words))]
	}
	a.inside(a.builtin(c, true, traitSilent), func() {
		if program != "read" && strings.Contains(flags, "C") || slices.ContainsFunc(c.words, func(w argv.Word) bool { return w.Splits }) {
			a.Unknown(permission.UnknownScript, program, "its arguments can run commands")
		}
	})

	return both(a.overwrite(c, names))
}

// targets returns the names among a builtin's arguments, and its flag letters.
func targets(args []argv.Word, valued string) (names []argv.Word, flags string) {
	for ; len(args) > 0 && strings.HasPrefix(args[0].Text, "-") && args[0].Known(); args = args[1:] {
		letters := args[0].Text[1:]
		i := strings.IndexAny(letters, valued+"a")
		switch {
		case i < 0:
			flags += letters
		case letters[i] == 'a' && i+1 < len(letters):
			flags, names = flags+letters[:i], append(names, argv.Word{Text: letters[i+1:]})
		case letters[i] != 'a' && i+1 == len(letters) && len(args) > 1:
			flags, args = flags+letters, args[1:]
		default:
			flags += letters[:i+1]
		}
	}

	return append(names, args...), flags
}

// overwrite gives the named variables unknown values.
func (a *analysis) overwrite(c call, names []argv.Word) *state {
	e := a.expander(c.st)
	for _, name := range names {
		if e.name(name) {
			e.st = a.assign(e.st, variable{name: name.Text, values: unknownValue, reveals: union(c.reveals, a.revealed)})
		}
	}

	return e.st
}

func (a *analysis) printf(c call) outcome {
	if len(c.words) < 2 || !strings.HasPrefix(c.words[1].Text, "-v") && !c.words[1].MayBeFlag() {
		st := c.st
		if len(c.words) > 1 && strings.Contains(c.words[1].Text, "%n") {
			st = a.overwrite(c, c.words[2:])
		}

		return outcome{ok: st, failed: st, stdout: a.program(c)}
	}
	a.builtin(c, true)
	name := c.words[1].Part(strings.TrimPrefix(c.words[1].Text, "-v"))
	if name.Text == "" && len(c.words) > 2 {
		name = c.words[2]
	}

	return both(a.overwrite(c, []argv.Word{name}))
}

func (a *analysis) wait(c call) outcome {
	flags, operands := leadingFlags(c.words[1:])
	a.builtin(c, strings.Trim(flags, "fn") == "")
	if strings.Contains(flags, "p") {
		return both(a.overwrite(c, operands))
	}

	return both(c.st)
}

func (a *analysis) unset(c call) outcome {
	flags, names := leadingFlags(c.words[1:])
	next := *c.st
	next.funcs = next.funcs.doubting()
	e := a.expander(&next)
	for _, name := range names {
		if e.name(name) && !strings.Contains(flags, "f") {
			v := variable{name: name.Text}
			if a.frame.inFunction || flags != "" {
				v = v.forgotten() // It may uncover the caller's variable.
			}
			e.st = a.assign(e.st, v)
		}
	}
	c.st = e.st
	a.builtin(c, true, traitSilent, traitAssigns)

	return both(e.st)
}
