package paths

import (
	"path"
	"slices"
	"strings"
)

// An ignoreRule is one line of an ignore file.
type ignoreRule struct {
	pattern           *Pattern
	negated, dirsOnly bool
}

// ignoreRules apply in order; the last one that matches decides.
type ignoreRules []ignoreRule

// ignoresAbove returns the rules that the directories between the repository's
// root and dir impose on dir.
func (v *View) ignoresAbove(dir, repository string) ignoreRules {
	if dir == repository {
		return nil
	}
	parent := path.Dir(dir)

	return v.ignoresAbove(parent, repository).with(v, parent)
}

// with adds the rules of dir's own ignore files.
func (rules ignoreRules) with(v *View, dir string) ignoreRules {
	rules = slices.Clip(rules)
	for _, name := range []string{".gitignore", ".ignore", ".rgignore"} {
		for line := range strings.Lines(v.smallFile(path.Join(dir, name))) {
			rule, ok := parseIgnoreRule(dir, strings.TrimRight(line, " \r\n"))
			// Not every tool reads the other two, so only what they bring back counts.
			if ok && (name == ".gitignore" || rule.negated) {
				rules = append(rules, rule)
			}
		}
	}

	return rules
}

func parseIgnoreRule(dir, line string) (rule ignoreRule, ok bool) {
	line, rule.negated = strings.CutPrefix(line, "!")
	line, rule.dirsOnly = strings.CutSuffix(line, "/")
	if line == "" || line[0] == '#' {
		return rule, false
	}
	if !strings.Contains(line, "/") {
		line = "**/" + line
	}
	if contents, ok := strings.CutSuffix(line, "/**"); ok {
		line = contents + "/**/*"
	}
	pattern, err := NewPattern(dir, line, false)
	if err != nil {
		return rule, false
	}
	// The walk meets each directory before its contents, which a later rule may bring back.
	pattern.Expr = strings.TrimSuffix(pattern.Expr, "(/.*)?$") + "$"
	rule.pattern = pattern

	return rule, true
}

func (rules ignoreRules) ignore(name string, isDir bool) bool {
	for _, rule := range slices.Backward(rules) {
		if (isDir || !rule.dirsOnly) && rule.pattern.Match(name) {
			return !rule.negated
		}
	}

	return false
}
