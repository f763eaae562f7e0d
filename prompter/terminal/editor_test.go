package terminal

import (
	"strings"
	"testing"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var editorKeys = []tea.KeyPressMsg{
	up, down, end,
	{Code: tea.KeyHome},
	{Code: tea.KeyLeft},
	{Code: tea.KeyRight},
	{Code: tea.KeyBackspace},
	{Code: tea.KeyDelete},
	{Code: tea.KeyLeft, Mod: tea.ModAlt},
	{Code: tea.KeyRight, Mod: tea.ModAlt},
	{Code: tea.KeySpace, Text: " "},
	{Code: '語', Text: "語"},
	{Code: 'w', Mod: tea.ModCtrl},
	{Code: 'u', Mod: tea.ModCtrl},
	{Code: 'k', Mod: tea.ModCtrl},
	{Code: 'j', Mod: tea.ModCtrl},
}

func TestEditorKeys(t *testing.T) {
	want := map[string]string{
		"up":        "cd 日本|\nrm -rf é x\nls",
		"down":      "cd 日本\nrm -rf é x\nls|",
		"home":      "cd 日本\n|rm -rf é x\nls",
		"end":       "cd 日本\nrm -rf é x|\nls",
		"left":      "cd 日本\nrm -rf| é x\nls",
		"right":     "cd 日本\nrm -rf é| x\nls",
		"alt+left":  "cd 日本\nrm |-rf é x\nls",
		"alt+right": "cd 日本\nrm -rf é| x\nls",
		"backspace": "cd 日本\nrm -rf|é x\nls",
		"delete":    "cd 日本\nrm -rf | x\nls",
		"ctrl+w":    "cd 日本\nrm |é x\nls",
		"ctrl+u":    "cd 日本\n|é x\nls",
		"ctrl+k":    "cd 日本\nrm -rf |\nls",
		"ctrl+j":    "cd 日本\nrm -rf \n|é x\nls",
		"space":     "cd 日本\nrm -rf  |é x\nls",
		"語":         "cd 日本\nrm -rf 語|é x\nls",
	}
	for _, key := range editorKeys {
		e := editor{"cd 日本\nrm -rf ", "é x\nls"}
		e.press(key)
		assert.Equal(t, want[key.String()], e.before+"|"+e.after, key.String())
	}
}

func TestEditorEscapesWhatIsPasted(t *testing.T) {
	var e editor
	e.insert("a\r\nb\rc\x1b\u202e")
	assert.Equal(t, "a\nb\nc"+`\x1b\u202e`, e.text())
}

func TestEditorMarksWrappedLines(t *testing.T) {
	e := editor{before: "git push\n\nls"}
	assert.Equal(t, "│ git pu\n↪ sh\n│ \n│ ls ", ansi.Strip(draw(e.view(8, 10))))
}

func TestEditorKeepsTheCursorInSight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := editor{before: strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"abc", " ", "\n", "\t", "日本", "e\u0301"})).Draw(t, "text"), "")}
		width, height := rapid.IntRange(4, 12).Draw(t, "width"), rapid.IntRange(1, 4).Draw(t, "height")
		for _, key := range rapid.SliceOf(rapid.SampledFrom(editorKeys)).Draw(t, "keys") {
			e.press(key)
			require.True(t, utf8.ValidString(e.before) && utf8.ValidString(e.after))

			lines := e.view(width, height)
			require.LessOrEqual(t, len(lines), height)
			require.Contains(t, draw(lines), "\x1b[7m")
			for _, shown := range lines {
				require.LessOrEqual(t, ansi.StringWidth(shown.String()), width)
			}
		}
	})
}
