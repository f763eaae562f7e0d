package shell

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/clawopa/clawopa/internal/argv"
	"github.com/clawopa/clawopa/internal/limits"
	"github.com/clawopa/clawopa/permission"
)

// An expander expands the words of one command. It first replaces each
// expansion by its value or by a hole, following the commands inside it; the
// expand package then does quoting, splitting, braces and globs.
type expander struct {
	*analysis

	st *state
	// reveals names the variables of the environment that the words hold.
	reveals []string
	// values are what the expansions of the word at hand were replaced by.
	values []expand.Variable
	// splits is set when the word at hand has a hole that can become several words.
	splits bool
}

func (a *analysis) expander(st *state) *expander { return &expander{analysis: a, st: st} }

// Get serves the expand package, which asks only for replaced values and for
// what tildes and globs need.
func (e *expander) Get(name string) expand.Variable {
	value := argv.Hole
	switch index, err := strconv.Atoi(strings.TrimPrefix(name, valuePrefix)); {
	case err == nil:
		return e.values[index]
	case name == "IFS":
		return expand.Variable{}
	case name == "HOME":
		if home := e.lookup(name); len(home.values) == 1 {
			value = home.values[0]
		}
	case name == "PWD":
		value, _ = e.View.Resolve(e.st.cwd(), true)
	case name == "HOME +":
		value = cmp.Or(e.st.cwd(), argv.Hole)
	}

	return expand.Variable{Set: true, Kind: expand.String, Str: value}
}

// Each completes expand.Environ.
func (e *expander) Each(func(string, expand.Variable) bool) {}

const valuePrefix = "value "

// fields expands a command's words into its arguments.
func (e *expander) fields(words []*syntax.Word) []argv.Word {
	fields := make([]argv.Word, 0, len(words))
	for _, word := range words {
		if e.Err() != nil {
			break
		}
		if text := word.Lit(); text != "" && !strings.ContainsAny(text, `\~{*?[`) {
			fields = append(fields, argv.Word{Text: text})
		} else {
			fields = append(fields, e.field(word)...)
		}
	}
	if e.expandedWords += len(fields); e.expandedWords > limits.Words {
		e.Fail(errWords)
	}

	return fields
}

var errWords = limits.Exceeded("the command expands to more than %d words", limits.Words)

func (e *expander) field(word *syntax.Word) []argv.Word {
	outer := e.splits
	e.splits = false
	defer func() { e.splits = outer }()

	resolved := &syntax.Word{Parts: e.resolve(withAssignedTilde(word.Parts), false)}
	if braces(resolved) > limits.Nesting {
		e.Fail(limits.Exceeded("a word has more than %d braces", limits.Nesting))

		return nil
	}
	fields := e.glob(resolved)
	for i := range fields {
		if !fields[i].Known() {
			fields[i].Source = strings.ReplaceAll(e.source.of(word), `"`, "")
			fields[i].Splits = fields[i].Splits || e.splits
		}
	}

	return fields
}

func braces(word *syntax.Word) (count int) {
	for _, part := range word.Parts {
		if literal, ok := part.(*syntax.Lit); ok {
			count += strings.Count(literal.Value, "{")
		}
	}

	return count
}

// split has the expand package turn a resolved word into fields. It
// returns nil if a glob's directory cannot be listed.
func (e *expander) split(config *expand.Config, word *syntax.Word) (fields []argv.Word) {
	for text, err := range expand.FieldsSeq(config, word) {
		switch e.spend(len(text)); {
		case e.Err() != nil:
			return nil
		case err != nil && strings.HasPrefix(err.Error(), "brace expansion"):
			e.Fail(fmt.Errorf("%w: %w", limits.ErrExceeded, err))

			return nil
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrInvalid):
			return nil
		case err != nil:
			return []argv.Word{{Text: argv.Hole, Splits: true}}
		case e.expandedWords+len(fields) > limits.Words:
			e.Fail(errWords)
		}
		fields = append(fields, argv.Word{Text: text})
	}

	return fields
}

var assignedTilde = regexp.MustCompile(`^([A-Za-z_]\w*=)~(/.*)?$`)

// withAssignedTilde expands the tilde in an argument such as of=~/x, as bash does.
func withAssignedTilde(parts []syntax.WordPart) []syntax.WordPart {
	first, ok := parts[0].(*syntax.Lit)
	if !ok || !strings.Contains(first.Value, "=~") {
		return parts
	}
	match := assignedTilde.FindStringSubmatch(first.Value)
	if match == nil || match[2] == "" && len(parts) > 1 {
		return parts
	}
	home := &syntax.DblQuoted{Parts: []syntax.WordPart{&syntax.ParamExp{Param: &syntax.Lit{Value: "HOME"}}}}

	return append([]syntax.WordPart{&syntax.Lit{Value: match[1]}, home, &syntax.Lit{Value: match[2]}}, parts[1:]...)
}

// literal expands a word that is neither split nor globbed, such as an assigned value.
func (e *expander) literal(word *syntax.Word) string {
	if word == nil {
		return ""
	}
	defer func(outer bool) { e.splits = outer }(e.splits)
	var parts []syntax.WordPart
	for _, part := range e.resolve(word.Parts, true) {
		parts = append(parts, withoutEscapes(part)...)
	}

	return e.joined(expand.Literal(&expand.Config{Env: e}, &syntax.Word{Parts: parts}))
}

// withoutEscapes removes the backslashes of unquoted text, which expand.Literal leaves.
func withoutEscapes(part syntax.WordPart) (parts []syntax.WordPart) {
	literal, ok := part.(*syntax.Lit)
	if !ok {
		return []syntax.WordPart{part}
	}
	for rest := literal.Value; ; {
		before, after, _ := strings.Cut(rest, `\`)
		// In a list such as a:~/b, bash expands the tilde as well.
		if strings.Contains(before, ":~") {
			return []syntax.WordPart{&syntax.SglQuoted{Value: argv.Hole}}
		}
		if parts = append(parts, &syntax.Lit{Value: before}); after == "" {
			return parts
		}
		parts, rest = append(parts, &syntax.SglQuoted{Value: after[:1]}), after[1:]
	}
}

// document expands the body of a here-document whose delimiter is not quoted.
func (e *expander) document(body *syntax.Word) string {
	defer func(outer bool) { e.splits = outer }(e.splits)

	return e.joined(expand.Document(&expand.Config{Env: e}, &syntax.Word{Parts: e.resolve(body.Parts, true)}))
}

func (e *expander) joined(text string, err error) string {
	if e.spend(len(text)); err != nil {
		return argv.Hole
	}

	return text
}

// resolve replaces the expansions among a word's parts.
func (e *expander) resolve(parts []syntax.WordPart, quoted bool) []syntax.WordPart {
	resolved := make([]syntax.WordPart, 0, len(parts))
	for _, part := range parts {
		if e.Err() != nil {
			return nil
		}
		switch part := part.(type) {
		case *syntax.Lit:
			resolved = append(resolved, part)
		case *syntax.SglQuoted:
			resolved = append(resolved, singleQuoted(part))
		case *syntax.DblQuoted:
			resolved = append(resolved, e.doubleQuoted(part)...)
		default:
			resolved = append(resolved, e.value(e.expansion(part), quoted))
		}
	}

	return resolved
}

// oddEscape matches the escapes of $'...' that the expand package reads otherwise than bash.
var oddEscape = regexp.MustCompile(`\\(c|x\{|[0-7]{0,2}[89]|[4-7][0-7]{2})`)

func singleQuoted(part *syntax.SglQuoted) syntax.WordPart {
	if part.Dollar && oddEscape.MatchString(part.Value) {
		return &syntax.SglQuoted{Value: argv.Hole}
	}

	return part
}

// doubleQuoted gives each part its own quotes: only so does "a$@b" split rightly.
func (e *expander) doubleQuoted(quoted *syntax.DblQuoted) []syntax.WordPart {
	if len(quoted.Parts) == 0 {
		return []syntax.WordPart{&syntax.SglQuoted{}}
	}
	parts := e.resolve(quoted.Parts, true)
	for i, part := range parts {
		parts[i] = &syntax.DblQuoted{Parts: []syntax.WordPart{part}}
	}

	return parts
}

// An expansion is the result of one $-expression.
type expansion struct {
	values []string
	// list is set for "$@" and "${a[@]}", whose values stay apart in quotes.
	list bool
}

func scalar(value string) expansion { return expansion{values: []string{value}} }

func (e *expander) expansion(part syntax.WordPart) expansion {
	if !e.enter() {
		return scalar(argv.Hole)
	}
	defer e.leave()

	switch part := part.(type) {
	case *syntax.ParamExp:
		return e.parameter(part)
	case *syntax.ArithmExp:
		if number, known := e.arithmetic(part.X); known {
			return scalar(strconv.FormatInt(number, 10))
		}

		return scalar(argv.NumberHole)
	case *syntax.CmdSubst:
		return e.substitution(part)
	case *syntax.ProcSubst:
		e.subshell(part.Stmts, e.st, stream{})

		return scalar("/dev/fd/63")
	default:
		// In zsh, what looks like an extended glob can run commands.
		e.Unknown(permission.UnknownScript, e.source.of(part), "extended globs are not followed")

		return expansion{values: unknownValue, list: true}
	}
}

func (e *expander) substitution(part *syntax.CmdSubst) expansion {
	if part.TempFile || part.ReplyVar {
		e.st = e.list(part.Stmts, e.st, stream{}).either(e.st)

		return scalar(argv.Hole)
	}
	if printed := e.subshell(part.Stmts, e.st, stream{}).stdout; printed != nil {
		return scalar(strings.TrimRight(*printed, "\n"))
	}

	return scalar(argv.Hole)
}

// value returns a reference through which the expand package gets the result.
func (e *expander) value(result expansion, quoted bool) syntax.WordPart {
	text := strings.Join(result.values, " ")
	e.spend(len(text))
	if _, customIFS := e.st.variable("IFS"); !quoted && text != "" && (customIFS || strings.Contains(text, `\`)) {
		// How the text splits and globs is then not ours to say.
		text, result = argv.Hole, scalar(argv.Hole)
	}
	e.splits = e.splits || strings.Contains(text, argv.Hole) && (result.list || !quoted)

	reference := &syntax.ParamExp{Param: &syntax.Lit{Value: valuePrefix + strconv.Itoa(len(e.values))}}
	value := expand.Variable{Set: true, Kind: expand.String, Str: text}
	if result.list {
		reference.Index = &syntax.Word{Parts: []syntax.WordPart{&syntax.Lit{Value: "@"}}}
		value = expand.Variable{Set: true, Kind: expand.Indexed, List: append([]string{}, result.values...)}
	}
	e.values = append(e.values, value)

	return reference
}
