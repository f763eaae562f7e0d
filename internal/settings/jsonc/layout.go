package jsonc

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

const (
	blanks     = " \t"
	whitespace = " \t\r\n"
)

// An entry is the space and comments around an element or a member. In hujson,
// the last entry has a trailing comma exactly when after is not nil.
type entry struct{ before, after hujson.Extra }

// makeRoom lays out an entry to follow last (nil if there is none) in a container
// at depth. Comments in closing, which precedes the bracket, stay where they were.
func (d *Document) makeRoom(last *entry, closing *hujson.Extra, depth int) entry {
	comments := bytes.TrimRight(*closing, whitespace)
	*closing = (*closing)[len(comments):]

	var added entry
	unit, spread := d.indentUnit()
	lead := d.newline + strings.Repeat(unit, depth+1)
	if last != nil && last.after != nil {
		added.after = hujson.Extra{}
	}
	switch {
	case last != nil && hasBreak(last.before):
		lead = d.newline + indentOf(last.before)
	case hasBreak(*closing) && (last == nil || len(comments) > 0):
		// A line comment may end here, so the entry needs a line of its own.
	case last != nil:
		lead = " "
	case spread:
		*closing = hujson.Extra(d.newline + strings.Repeat(unit, depth))
	default:
		lead = ""
	}
	added.before = slices.Concat(comments, []byte(lead))

	return added
}

// indentUnit returns one level of indentation, and whether the document has a line a key.
func (d *Document) indentUnit() (unit string, spread bool) {
	members := d.root.Value.(*hujson.Object).Members
	if len(members) > 0 && hasBreak(members[0].Name.BeforeExtra) {
		return indentOf(members[0].Name.BeforeExtra), true
	}

	return "  ", len(members) == 0
}

// closeGap hands the comments around element i to what follows it.
func closeGap(array *hujson.Array, i int) {
	gone, isLast := array.Elements[i], i == len(array.Elements)-1
	next := &array.AfterExtra
	if !isLast {
		next = &array.Elements[i+1].BeforeExtra
	}
	before, rest := gone.BeforeExtra, slices.Concat(gone.AfterExtra, *next)
	trimmed := bytes.TrimLeft(rest, blanks)
	endsLine := len(trimmed) > 0 && (trimmed[0] == '\r' || trimmed[0] == '\n')
	switch {
	case len(array.Elements) == 1 && before.IsStandard() && rest.IsStandard():
		*next = nil
	case endsLine, isLast && before.IsStandard() && rest.IsStandard():
		*next = slices.Concat(bytes.TrimRight(before, whitespace), rest)
	default:
		*next = slices.Concat(before, trimmed)
	}
	if !isLast || i == 0 {
		return
	}
	previous := &array.Elements[i-1]
	*next = slices.Concat(previous.AfterExtra, *next)
	previous.AfterExtra = nil
	if gone.AfterExtra != nil {
		previous.AfterExtra = hujson.Extra{}
	}
}

func hasBreak(extra hujson.Extra) bool { return bytes.Contains(extra, []byte("\n")) }

func indentOf(extra hujson.Extra) string {
	line := extra[bytes.LastIndexByte(extra, '\n')+1:]

	return string(line[:len(line)-len(bytes.TrimLeft(line, blanks))])
}
