package shell

import (
	"path"
	"strings"

	"github.com/clawopa/clawopa/internal/argv"
	"github.com/clawopa/clawopa/internal/paths"
)

// cd follows cd and pushd. It is no access by itself: what follows is judged where it lands.
func (a *analysis) cd(c call) outcome {
	a.builtin(c, true)
	pushes := c.words[0].Text == "pushd"
	flags, operands := leadingFlags(c.words[1:])
	if len(operands) == 0 && !pushes {
		operands = argv.Literal(strings.Join(a.expander(c.st).lookup("HOME").values, ""))
	}

	next := *c.st.in("")
	if len(operands) == 1 && (flags == "" || !pushes) {
		next = *c.st.in(a.destination(c.st, operands[0], strings.Contains(flags, "P")))
	}
	if next.previous = c.st.cwd(); pushes {
		next.pushed = &pushedDir{c.st.cwd(), c.st.pushed}
	}
	// A step through a missing directory fails even where the cleaned path exists.
	if flags == "" && len(operands) == 1 && !strings.Contains(strings.TrimLeft(operands[0].Text, "./"), "..") && a.canEnter(next.cwd()) {
		return outcome{ok: &next}
	}

	return outcome{ok: &next, failed: c.st}
}

// destination returns the directory that cd goes to, or "" if that is unknown.
func (a *analysis) destination(st *state, target argv.Word, physical bool) string {
	_, searches := st.variable("CDPATH")
	physicalPath, ok := a.Locate(target, st.cwd(), true)
	switch _, overridden := st.variable("OLDPWD"); {
	case target.Text == "-" && !overridden:
		return st.previous
	case !ok, target.Text == "-", target.Below != nil, searches && !path.IsAbs(target.Text):
		return ""
	case physical:
		return physicalPath
	}

	// bash takes ".." off the path as typed, unless that leads nowhere.
	logical := path.Clean(paths.Join(st.cwd(), target.Text))
	if resolved, _ := a.View.Resolve(logical, true); resolved != physicalPath && (!a.View.IsDir(resolved) || st.oddGlobs) {
		return ""
	}

	return logical
}

// canEnter reports whether a cd to dir is sure to succeed.
func (a *analysis) canEnter(dir string) bool {
	resolved, ok := a.View.Resolve(dir, true)

	return dir != "" && ok && !a.files.disturbed && a.View.CanEnter(resolved)
}

func (a *analysis) popd(c call) outcome {
	a.builtin(c, true)
	next := *c.st.in("")
	if top := c.st.pushed; top != nil && len(c.words) == 1 {
		next = *c.st.in(top.cwd)
		next.pushed = top.below
	} else {
		next.pushed = nil
	}
	if next.previous = c.st.cwd(); a.canEnter(next.cwd()) {
		return outcome{ok: &next}
	}

	return outcome{ok: &next, failed: c.st}
}
