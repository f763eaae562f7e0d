package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const maxReadings = 256

var (
	homeVariable = regexp.MustCompile(`^\$(HOME|\{HOME\})(/|$)`)
	alternatives = regexp.MustCompile(`\{[^{}]*,[^{}]*\}`)
	bracketed    = regexp.MustCompile(`(^|[^\\\[])(\[+[^\]/]*\]+)`)
	asLiteral    = strings.NewReplacer("[", `\[`, "]", `\]`)
)

// pathReadings returns the gitignore patterns that a specifier stands for. People
// also write what they know from the shell, and what their directories are called.
func (p *parser) pathReadings(specifier string) ([]string, error) {
	specifier = homeVariable.ReplaceAllString(specifier, "~$2")
	if prefix, ok := strings.CutSuffix(specifier, ":*"); ok && !p.allows() {
		specifier = prefix + "*"
	}

	readings := []string{specifier}
	for i := 0; i < len(readings); i++ {
		if len(readings) > maxReadings {
			return nil, fmt.Errorf("its braces make more than %d patterns", maxReadings)
		}
		if at := alternatives.FindStringIndex(readings[i]); at != nil {
			for alternative := range strings.SplitSeq(readings[i][at[0]+1:at[1]-1], ",") {
				readings = append(readings, readings[i][:at[0]]+alternative+readings[i][at[1]:])
			}
		}
	}
	// Web frameworks name directories "[id]".
	for _, reading := range readings {
		if literal := bracketed.ReplaceAllStringFunc(reading, asLiteral.Replace); literal != reading {
			readings = append(readings, literal)
		}
	}

	return slices.Compact(readings), nil
}

var plainPunctuation = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`, "—", "--", "–", "--")

// retyped undoes what a web page or a word processor does to a command that is pasted from it.
func retyped(command string) string {
	return strings.Map(func(char rune) rune {
		switch {
		case unicode.Is(unicode.Zs, char):
			return ' '
		case unicode.Is(unicode.Cf, char):
			return -1
		default:
			return char
		}
	}, plainPunctuation.Replace(command))
}
