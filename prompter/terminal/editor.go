package terminal

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/clawopa/clawopa/internal/prompter/card"
	"github.com/clawopa/clawopa/internal/safetext"
)

// An editor is the text on either side of a cursor. Bubbles' text area is not
// used: importing it makes every start of the program search PATH for clipboard
// tools, which under WSL can take far longer than a decision.
type editor struct{ before, after string }

func (e *editor) text() string { return e.before + e.after }

// insert escapes hidden characters, so that what is sent is what was seen.
func (e *editor) insert(text string) {
	e.before += safetext.Block(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
}

func (e *editor) press(key tea.KeyPressMsg) {
	switch key.String() {
	case "left", "ctrl+b":
		e.moveTo(e.previousCharacter())
	case "right", "ctrl+f":
		e.moveTo(e.nextCharacter())
	case "alt+left", "ctrl+left", "alt+b":
		e.moveTo(e.previousWord())
	case "alt+right", "ctrl+right", "alt+f":
		e.moveTo(e.nextWord())
	case "home", "ctrl+a":
		e.moveTo(e.lineStart())
	case "end", "ctrl+e":
		e.moveTo(e.lineEnd())
	case "up":
		e.moveToLineAt(e.lineStart() - 1)
	case "down":
		e.moveToLineAt(e.lineEnd() + 1)
	case "backspace", "ctrl+h":
		e.deleteTo(e.previousCharacter())
	case "delete", "ctrl+d":
		e.deleteTo(e.nextCharacter())
	case "ctrl+w", "alt+backspace":
		e.deleteTo(e.previousWord())
	case "ctrl+u":
		e.deleteTo(e.lineStart())
	case "ctrl+k":
		e.deleteTo(e.lineEnd())
	case "ctrl+j", "alt+enter", "shift+enter":
		e.insert("\n")
	default:
		e.insert(key.Text)
	}
}

// These return offsets in the text.

func (e *editor) previousCharacter() int {
	_, size := utf8.DecodeLastRuneInString(e.before)

	return len(e.before) - size
}

func (e *editor) nextCharacter() int {
	cluster, _ := ansi.FirstGraphemeCluster(e.after, ansi.WcWidth)

	return len(e.before) + len(cluster)
}

func (e *editor) previousWord() int {
	return len(strings.TrimRightFunc(strings.TrimRightFunc(e.before, unicode.IsSpace), inWord))
}

func (e *editor) nextWord() int {
	return len(e.text()) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(e.after, unicode.IsSpace), inWord))
}

func inWord(r rune) bool { return !unicode.IsSpace(r) }

func (e *editor) lineStart() int { return strings.LastIndexByte(e.before, '\n') + 1 }

func (e *editor) lineEnd() int {
	rest, _, _ := strings.Cut(e.after, "\n")

	return len(e.before) + len(rest)
}

func (e *editor) moveTo(offset int) {
	text := e.text()
	e.before, e.after = text[:offset], text[offset:]
}

// moveToLineAt keeps the cursor's column.
func (e *editor) moveToLineAt(offset int) {
	if offset < 0 || offset > len(e.text()) {
		return
	}
	column := ansi.StringWidth(e.before[e.lineStart():])
	e.moveTo(offset)
	start := e.lineStart()
	e.moveTo(start + len(ansi.Truncate(e.text()[start:e.lineEnd()], column, "")))
}

func (e *editor) deleteTo(offset int) {
	if offset < len(e.before) {
		e.before = e.before[:offset]
	} else {
		e.after = e.after[offset-len(e.before):]
	}
}

// view returns at most height lines, the cursor's among them.
func (e *editor) view(width, height int) []line {
	var lines []line
	add := func(pieces ...card.Piece) {
		lines = append(lines, code(card.Piece{Text: firstGutter, Style: faint}, card.Piece{Text: wrappedGutter, Style: faint}, pieces, width)...)
	}

	text, start, end := e.text(), e.lineStart(), e.lineEnd()
	for above := range strings.Lines(text[:start]) {
		add(card.Piece{Text: strings.TrimSuffix(above, "\n")})
	}
	next := min(e.nextCharacter(), end)
	add(card.Piece{Text: e.before[start:]}, card.Piece{Text: cmp.Or(text[len(e.before):next], " "), Style: cursor}, card.Piece{Text: text[next:end]})
	for _, below := range strings.Split(text[end:], "\n")[1:] {
		add(card.Piece{Text: below})
	}

	at := slices.IndexFunc(lines, func(l line) bool {
		return slices.ContainsFunc(l, func(piece card.Piece) bool { return piece.Style == cursor && piece.Text != "" })
	})
	top := max(min(at-height/2, len(lines)-height), 0)

	return lines[top:min(top+height, len(lines))]
}
