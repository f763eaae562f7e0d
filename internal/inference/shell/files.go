package shell

import (
	"path"

	"github.com/clawopa/clawopa/internal/inference/record"
	"github.com/clawopa/clawopa/permission"
)

// files is what the line has done to the file system so far. Paths are resolved.
type files struct {
	// madeIn lists, by directory, the names that have been written.
	madeIn  map[string][]string
	written map[string]bool
	// content holds what was redirected or downloaded into a file; nil is unknown text.
	content map[string]*string
	// disturbed is set once a directory may have gone.
	disturbed bool
	// rewired is set once standard output or error may be a file that was opened for reading.
	rewired bool
}

func (f *files) made(name string) bool { return f.written[name] }

func (f *files) write(name string) {
	if f.written == nil {
		f.written, f.madeIn, f.content = map[string]bool{}, map[string][]string{}, map[string]*string{}
	}
	if !f.written[name] {
		dir := path.Dir(name)
		f.written[name], f.madeIn[dir] = true, append(f.madeIn[dir], path.Base(name))
	}
}

// fill notes the text that a written file holds. Which of two fills came last is not followed.
func (f *files) fill(name string, text *string) {
	if _, again := f.content[name]; again {
		text = nil
	}
	if f.written[name] {
		f.content[name] = text
	}
}

// access records a use of a path and keeps track of what it changes.
func (a *analysis) access(access record.Access) string {
	if access.Kind == permission.KindWrite && a.reopensInput(access.Word.Text) {
		a.UnknownPath(access.Kind, false, access.Word.Text, "the descriptor may stand for any file")

		return ""
	}
	resolved := a.Path(access)
	switch {
	case access.Kind == permission.KindDelete:
		a.files.disturbed = true
	case access.Kind == permission.KindWrite && resolved != "":
		a.files.write(resolved)
	}

	return resolved
}
