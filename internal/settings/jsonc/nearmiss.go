package jsonc

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Two edits turn a word shorter than this into too many unrelated ones.
const shortKey = 5

// nearMiss returns the known key that key is most likely a slip for.
func nearMiss(key string, known []string) (meant string, ok bool) {
	if strings.HasPrefix(key, "//") || strings.HasPrefix(key, "#") {
		return "", false // A comment, the way plain JSON has to write one.
	}
	const tooFar = 3
	typed, least := letters(key), tooFar
	for _, candidate := range known {
		wanted := letters(candidate)
		distance := levenshtein.ComputeDistance(string(typed), string(wanted))
		if len(wanted) < shortKey && distance > 1 && !sameLetters(typed, wanted) {
			continue
		}
		if distance < least {
			meant, least = candidate, distance
		}
	}

	return meant, least < tooFar
}

// letters folds case and drops separators.
func letters(key string) []rune {
	return slices.DeleteFunc([]rune(strings.ToLower(key)), func(r rune) bool {
		return r == '_' || r == '-' || unicode.IsSpace(r)
	})
}

func sameLetters(a, b []rune) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}
