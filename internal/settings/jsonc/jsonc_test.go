package jsonc

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var listPath = []string{"a"}

func edit(t *testing.T, text string, change func(*Document)) string {
	t.Helper()
	document, err := Parse([]byte(text))
	require.NoError(t, err)
	change(document)
	data, err := document.Bytes()
	require.NoError(t, err)

	return string(data)
}

func TestAppendFollowsTheLayout(t *testing.T) {
	for before, after := range map[string]string{
		"":                                   "{\n  \"a\": [\n    \"n\"\n  ]\n}\n",
		"// c\n":                             "// c\n{\n  \"a\": [\n    \"n\"\n  ]\n}\n",
		`{"a": ["x"]}`:                       `{"a": ["x", "n"]}`,
		`{"b": 1}`:                           `{"b": 1, "a": ["n"]}`,
		"{\n\t\"a\": []\n}":                  "{\n\t\"a\": [\n\t\t\"n\"\n\t]\n}",
		"{\"a\": [\n  \"x\" // c\n]}":        "{\"a\": [\n  \"x\", // c\n  \"n\"\n]}",
		"{\"a\": [\r\n  \"x\",\r\n]} // end": "{\"a\": [\r\n  \"x\",\r\n  \"n\",\r\n]} // end",
	} {
		assert.Equal(t, after, edit(t, before, func(d *Document) { require.NoError(t, d.Append(listPath, "n")) }))
	}
}

func TestRemoveKeepsComments(t *testing.T) {
	for before, after := range map[string]string{
		`{"a": ["x", "y"]}`:                        `{"a": ["y"]}`,
		`{"a": ["y", "x"]}`:                        `{"a": ["y"]}`,
		"{\"a\": [\n  \"x\"\n]}":                   `{"a": []}`,
		"{\"a\": [\n  \"y\", // c\n  \"x\"\n]}":    "{\"a\": [\n  \"y\" // c\n]}",
		"{\"a\": [\n  // c\n  \"x\",\n  \"y\"\n]}": "{\"a\": [\n  // c\n  \"y\"\n]}",
		`{"b": ["x"]}`:                             `{"b": ["x"]}`,
	} {
		assert.Equal(t, after, edit(t, before, func(d *Document) { d.Remove(listPath, func(text string) bool { return text == "x" }) }))
	}
}

func TestNearMisses(t *testing.T) {
	known := []string{"ask", "deny", "permissions"}
	for key, want := range map[string]string{"Deny": "deny", "dney": "deny", "permission": "permissions", "env": "", "model": "", "// deny": ""} {
		meant, _ := nearMiss(key, known)
		assert.Equal(t, want, meant, key)
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	_, err := Parse([]byte(strings.Repeat("[", 1<<20)))
	require.ErrorContains(t, err, "opening brackets")
}

func FuzzEditsChangeOnlyTheirList(f *testing.F) {
	for _, seed := range []string{
		`{"a": ["x", "y",], "b": 1}`, "{\"a\": [ // §\n\"x\" /* § */ , // §\n\"y\" // §\n]} // §", "{ // §\n}", "{\"a\": [\"y\", // §\n \"x\"]}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		type file struct {
			Open

			A []string `json:"a"`
		}
		var before, after file
		document, err := Parse([]byte(text))
		if err != nil || document.Decode(&before) != nil || !utf8.ValidString(text) {
			return
		}
		document.Remove(listPath, func(text string) bool { return text == "x" })
		require.NoError(t, document.Append(listPath, "n"))
		data, err := document.Bytes()
		require.NoError(t, err)

		document, err = Parse(data)
		require.NoError(t, err)
		require.NoError(t, document.Decode(&after))
		require.Equal(t, append(slices.DeleteFunc(before.A, func(text string) bool { return text == "x" }), "n"), after.A)
		require.Len(t, after.Others, len(before.Others))
		require.Equal(t, strings.Count(text, "§"), bytes.Count(data, []byte("§")))
	})
}
