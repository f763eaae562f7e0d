package mask

import (
	"slices"
	"strings"
)

// A span is a range of bytes; end is exclusive.
type span struct{ start, end int }

// A tie says how surely a word belongs to the secret name before it.
type tie int

const (
	// assigned is for NAME=word, or a JSON member.
	assigned tie = iota
	// adjacent is for "--flag word" or "name: word", where the word may be a program, an operand or prose.
	adjacent
)

var (
	authSchemes = []string{"bearer", "basic", "token", "bot", "apikey"}
	constants   = []string{"true", "false", "null", "none", "nil"}
)

// valueAt returns the word at text[start:], past a scheme such as "Bearer", and whether to mask it.
func valueAt(text string, start int, tie tie) (span, bool) {
	// A pattern is no value, and the word may go on to a real one, as in sed's "s/TOKEN=.*/TOKEN=x1/".
	if rest := text[start:]; strings.HasPrefix(rest, ".*") || strings.HasPrefix(rest, ".+") {
		return span{}, false
	}
	end := wordBytes.skip(text, start)
	// "TOKEN=basic rm" runs rm, so the word after a scheme is only adjacent.
	if next := blankBytes.skip(text, end); next > end && isOneOf(authSchemes, text[start:end]) {
		start, end, tie = next, wordBytes.skip(text, next), adjacent
	}
	word := text[start:end]
	calls := strings.HasPrefix(text[end:], "(") // As in token=os.system("...").
	keep := calls || !strings.ContainsAny(word, alnum) || isOneOf(constants, word) || isLocation(word) ||
		tie == adjacent && (word[0] == '-' || isPlainWord(word))

	return span{start, end}, !keep
}

// loginAt returns the password in the "user:password" at text[start:], and whether to mask it.
func loginAt(text string, start int) (span, bool) {
	end := wordBytes.skip(text, start)
	_, password, _ := strings.Cut(text[start:end], ":")
	// The same flag takes "uid:gid" in other programs.
	keep := digitBytes.covers(password) || isPlainWord(password) || isLocation(password)

	return span{end - len(password), end}, !keep
}

func isOneOf(words []string, word string) bool {
	return slices.ContainsFunc(words, func(other string) bool { return strings.EqualFold(other, word) })
}

// isPlainWord reports whether word is likelier a program's name or prose than a secret.
func isPlainWord(word string) bool {
	const longest = 8

	return len(word) <= longest && lowerBytes.covers(word)
}

// isLocation reports whether word is a path, glob or URL, which says what a command touches.
func isLocation(word string) bool {
	if strings.Contains(word, "://") || strings.Contains(word, "../") {
		return true
	}
	const shortestKey = 32 // One base64 key in 64 starts with a slash.
	if len(word) >= shortestKey && base64Bytes.covers(word) && strings.ContainsAny(word, upper) {
		return false
	}

	return word != "" && strings.IndexByte("/.~*", word[0]) >= 0
}
