package shell

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// The ways in which a shell may read a text otherwise than the parser did.
var (
	errCarriageReturn = errors.New("it has a carriage return, which shells read in different ways")
	errBackquotes     = errors.New("the quoting inside its backquotes can be read in more than one way")
	errDelimiter      = errors.New("the delimiter of its here-document is not a plain word")
	errDocumentEnd    = errors.New("its here-document can start or end in more than one place")
	errComment        = errors.New("it has a # that may or may not start a comment")
	errFinalBackslash = errors.New("it ends in a backslash, which bash may keep or drop")
	errBashism        = errors.New("it has bash syntax that means something else to sh")
)

const continuation = "\\\n"

// A reviewer compares the parser's reading of a source with a shell's.
type reviewer struct {
	*source

	doubt error
	// verbatim is where a backslash does not continue a line.
	verbatim stretches
	// joined is where it does whatever else holds: in a here-document that is expanded.
	joined stretches
	// literals and expansions are where a # can be other than a comment.
	literals, expansions, comments stretches
	// substitutionEnd is where the last $(...) that was entered ends.
	substitutionEnd int
	// documentsStart is where the here-documents of the last line that has any begin.
	documentsStart int
}

type stretch struct{ start, end int }

// stretches are parts of a text, which are asked about from its start to its end.
type stretches []stretch

func (s *stretches) add(node syntax.Node) {
	*s = append(*s, stretch{offset(node.Pos()), offset(node.End())})
}

func (s stretches) sorted() stretches {
	slices.SortFunc(s, func(a, b stretch) int { return cmp.Compare(a.start, b.start) })

	return s
}

// cover reports whether a stretch holds the offset, and drops those that end before it.
func (s *stretches) cover(at int) bool {
	for len(*s) > 0 && (*s)[0].end <= at {
		*s = (*s)[1:]
	}

	return len(*s) > 0 && (*s)[0].start <= at
}

func review(s *source, statements []*syntax.Stmt) *reviewer {
	r := &reviewer{source: s}
	if strings.Contains(s.text, "\r") {
		r.doubt = errCarriageReturn
	}
	if s.portable || strings.ContainsAny(s.text, "`#") || strings.Contains(s.text, "<<") || strings.Contains(s.text, continuation) {
		for _, statement := range statements {
			syntax.Walk(statement, r.visit)
		}
		r.findComments()
	}
	if last := len(r.comments) - 1; endsInEscape(s.text) && (last < 0 || r.comments[last].end < len(s.text)) {
		r.doubtIf(true, errFinalBackslash)
	}

	return r
}

func (r *reviewer) doubtIf(condition bool, doubt error) {
	if condition {
		r.doubt = cmp.Or(r.doubt, doubt)
	}
}

func (r *reviewer) visit(node syntax.Node) bool {
	r.doubtIf(r.portable && r.misleadsSh(node), errBashism)
	switch node := node.(type) {
	case *syntax.Lit:
		r.literals.add(node)
	case *syntax.SglQuoted:
		r.literals.add(node)
		r.verbatim.add(node)
	case *syntax.ParamExp:
		r.expansions.add(node)
	case *syntax.Redirect:
		if node.Op == syntax.Hdoc || node.Op == syntax.DashHdoc {
			r.hereDocument(node)
		}
	case *syntax.ProcSubst:
		r.substitutionEnd = max(r.substitutionEnd, offset(node.End()))
	case *syntax.CmdSubst:
		if node.Backquotes {
			r.doubtIf(!plainBackquotes(r.of(node)), errBackquotes)

			return !strings.Contains(r.of(node), "\\`")
		}
		r.substitutionEnd = max(r.substitutionEnd, offset(node.End()))
	}

	return true
}

// findComments finds what the parser has skipped. Its own list of comments is not complete.
func (r *reviewer) findComments() {
	literals, expansions := r.literals.sorted(), r.expansions.sorted()
	for at := 0; at < len(r.text); at++ {
		switch {
		case r.text[at] != '#' || literals.cover(at):
		case at == 0 || strings.ContainsAny(r.text[at-1:at], " \t\n;&|(`"):
			line, _, _ := strings.Cut(r.text[at:], "\n")
			r.comments = append(r.comments, stretch{at, at + len(line)})
			at += len(line)
		default:
			r.doubtIf(!expansions.cover(at), errComment)
		}
	}
}

// plainBackquotes reports whether a substitution is sure to be what the parser
// made of it. bash looks for its end with no regard to quotes, and takes off a
// layer of backslashes before it reads the rest.
func plainBackquotes(text string) bool {
	inner := strings.TrimSuffix(strings.TrimPrefix(text, "`"), "`")
	bare := strings.ReplaceAll(inner, "\\`", "")

	return len(inner) == len(text)-2 && !strings.Contains(bare, "`") && (bare == inner || !strings.ContainsAny(inner, `'"#<`)) &&
		!slices.ContainsFunc([]string{`\\`, `\"`, continuation, "<<"}, func(odd string) bool { return strings.Contains(inner, odd) })
}

// delimiter returns the line that ends a here-document, if it is plain to see.
func delimiter(word *syntax.Word) (text string, quoted, plain bool) {
	if text = word.Lit(); text != "" {
		return strings.ReplaceAll(text, `\`, ""), strings.Contains(text, `\`), len(word.Parts) == 1 && !strings.Contains(text, `\\`)
	}
	switch part := word.Parts[0].(type) {
	case *syntax.SglQuoted:
		text, plain = part.Value, !part.Dollar
	case *syntax.DblQuoted:
		text = (&syntax.Word{Parts: part.Parts}).Lit()
		plain = !part.Dollar
	}

	return text, true, plain && len(word.Parts) == 1 && text != "" && !strings.ContainsAny(text, "\\\n\t")
}

// hereDocument finds the end as bash does: by lines, before any expansion in them is read.
func (r *reviewer) hereDocument(node *syntax.Redirect) {
	stop, quoted, plain := delimiter(node.Word)
	r.doubtIf(!plain, errDelimiter)
	if r.doubtIf(plain && !r.startsOnNextLine(node, stop), errDocumentEnd); !plain || node.Hdoc == nil {
		return
	}
	start, end := min(offset(node.Hdoc.Pos()), len(r.text)), offset(node.Hdoc.End())
	if quoted {
		r.verbatim = append(r.verbatim, stretch{start, end})
	} else {
		r.joined = append(r.joined, stretch{start, end})
	}
	continued := false
	for line := range strings.Lines(r.text[start:]) {
		bare := strings.TrimSuffix(line, "\n")
		if node.Op == syntax.DashHdoc {
			bare = strings.TrimLeft(bare, "\t")
		}
		rest, starts := strings.CutPrefix(bare, stop)
		// Inside a substitution, a line such as "EOF)" ends it too.
		if starts && !continued && (rest == "" || start < r.substitutionEnd && strings.Contains(rest, ")")) {
			r.doubtIf(rest != "" || end < start || end > start+len(line), errDocumentEnd)

			return
		}
		if start, continued = start+len(line), !quoted && endsInEscape(bare); start > end {
			break
		}
	}
	r.doubtIf(true, errDocumentEnd)
}

// startsOnNextLine checks the first here-document of a line, which the parser
// takes up late after such commands as [[ ]].
func (r *reviewer) startsOnNextLine(node *syntax.Redirect, stop string) bool {
	start := min(offset(node.Word.End()), len(r.text))
	if start < r.documentsStart && node.Hdoc != nil && offset(node.Hdoc.Pos()) >= r.documentsStart {
		return true
	}
	for line := range strings.Lines(r.text[start:]) {
		if start += len(line); !endsInEscape(strings.TrimSuffix(line, "\n")) {
			break
		}
	}
	r.documentsStart = start
	if node.Hdoc == nil {
		return strings.TrimLeft(firstLine(r.text[start:]), "\t") == stop
	}
	body := offset(node.Hdoc.Pos())

	return start <= body && body <= len(r.text) && strings.Trim(r.text[start:body], "\t") == ""
}

func endsInEscape(text string) bool { return (len(text)-len(strings.TrimRight(text, `\`)))%2 == 1 }

// misleadsSh reports whether a shell such as dash would take a construct for other commands.
func (r *reviewer) misleadsSh(node syntax.Node) bool {
	switch node := node.(type) {
	case *syntax.ArithmCmd, *syntax.LetClause:
		return true
	case *syntax.ArithmExp:
		return node.Bracket
	case *syntax.Assign:
		return node.Append || node.Index != nil
	case *syntax.FuncDecl:
		return node.RsrvWord
	case *syntax.SglQuoted:
		return node.Dollar && strings.Contains(node.Value, `'`)
	case *syntax.TestClause:
		return strings.ContainsAny(r.of(node), "|&<>;\n")
	case *syntax.Stmt:
		return node.Cmd != nil && slices.ContainsFunc(node.Redirs, func(redirect *syntax.Redirect) bool {
			return redirectsBoth(redirect) && node.Cmd.End().After(redirect.Pos())
		})
	default:
		return false
	}
}

// redirectsBoth reports whether the redirection is &>, which to sh is & and then >.
func redirectsBoth(node *syntax.Redirect) bool {
	return node.Op == syntax.RdrAll || node.Op == syntax.AppAll
}

// mend rewrites the first backslash and newline that the parser may have got
// wrong, and reports whether there was one. The parser lets it continue a
// comment, and does not always let it continue a token.
func (r *reviewer) mend() bool {
	at, verbatim, joined := 0, r.verbatim.sorted(), r.joined.sorted()
	for line := range strings.Lines(r.text) {
		if at += len(line); !strings.HasSuffix(line, continuation) {
			continue
		}
		backslash := at - len(continuation)
		before, after := r.text[:backslash], r.text[at:]
		comment, quoted, always := r.comments.cover(backslash), verbatim.cover(backslash), joined.cover(backslash)
		betweenWords := strings.HasSuffix(before, " ") || strings.HasPrefix(after, " ") && !strings.HasSuffix(before, `\`)
		switch {
		case comment && !always:
			r.text = before + " \n" + after

			return true
		case quoted && !always, !endsInEscape(line[:len(line)-1]), betweenWords && !comment && !quoted:
		default:
			r.text, r.nested = before+after, true

			return true
		}
	}

	return false
}
