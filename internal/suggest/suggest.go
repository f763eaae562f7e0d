// Package suggest words the narrowest rules that cover a call.
package suggest

import (
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/clawopa/clawopa/internal/rules"
	"github.com/clawopa/clawopa/permission"
)

// firstLiftable is the first row of the precedence table that an allow rule can lift.
const firstLiftable = 8

// Allow returns the updates that would turn an ask into an allow, if any could.
func Allow(findings []permission.Finding, actions []permission.Action) []permission.Update {
	if len(findings) == 0 || findings[0].Row < firstLiftable {
		return nil
	}

	return updates(permission.Allow, findings, actions)
}

// Deny returns the updates that would deny what the first finding asks about.
func Deny(findings []permission.Finding, actions []permission.Action) []permission.Update {
	if len(findings) == 0 {
		return nil
	}

	return updates(permission.Deny, findings[:1], actions)
}

func updates(behavior permission.Verdict, findings []permission.Finding, actions []permission.Action) []permission.Update {
	c := call{actions: actions, tool: actions[0].(*permission.ToolAction), byExec: map[*permission.ExecAction][]permission.RuleValue{}}
	c.wholeCall = sync.OnceValue(c.exactLine)
	var values []permission.RuleValue
	seen := map[permission.RuleValue]bool{}
	for _, finding := range findings {
		if finding.Effect != permission.Ask {
			continue
		}
		covering := c.cover(finding)
		if len(covering) == 0 {
			return nil
		}
		for _, value := range covering {
			if seen[value] {
				continue
			}
			if malformed(value) {
				return nil
			}
			seen[value], values = true, append(values, value)
		}
	}

	return []permission.Update{{Type: permission.AddRules, Rules: values, Behavior: &behavior, Destination: permission.ToLocal}}
}

// malformed reports whether the agent's text would make the rule say something else, or nothing.
func malformed(value permission.RuleValue) bool {
	read, err := rules.Split(value.String())

	return err != nil || read != value || strings.Contains(value.ToolName, "*")
}

type call struct {
	actions []permission.Action
	tool    *permission.ToolAction
	// Thousands of findings may share an exec or the line, so each is worded once.
	byExec    map[*permission.ExecAction][]permission.RuleValue
	wholeCall func() []permission.RuleValue
}

func (c call) cover(finding permission.Finding) []permission.RuleValue {
	guarded := finding.Row == firstLiftable
	switch action := c.actions[finding.Action].(type) {
	case *permission.ToolAction:
		return c.wholeTool()
	case *permission.PathAction:
		if guarded && len(action.Filters) > 0 {
			return nil // No rule for the directory names the files that a filter picks.
		}

		return c.path(action, guarded)
	case *permission.ExecAction:
		if finding.Code == "secret_environment" && !spellsVariables(action) {
			return nil
		}

		return c.exec(action)
	case *permission.FetchAction:
		if c.tool.Class == "web" && !strings.Contains(action.Host, "*") {
			return rule("WebFetch", "domain:"+action.Host)
		}
		if action.Exec != permission.NoExec && !action.Redirect {
			return c.exec(c.actions[action.Exec].(*permission.ExecAction))
		}
	}
	if guarded {
		return nil
	}

	return c.wholeCall()
}

// spellsVariables reports whether a rule for the exec would name the variables that it may print.
func spellsVariables(exec *permission.ExecAction) bool {
	return !slices.ContainsFunc(exec.Variables, func(name string) bool {
		return !slices.Contains(exec.Argv, name) && (!slices.Contains(exec.Argv, "$"+name) || len(exec.Assigned)+len(exec.Env) > 0)
	})
}

func rule(tool, content string) []permission.RuleValue {
	return []permission.RuleValue{{ToolName: tool, RuleContent: content}}
}

func (c call) wholeTool() []permission.RuleValue {
	if c.tool.Class == "agent" && c.tool.Subject != "" {
		return rule(c.tool.Name, literal(c.tool.Subject))
	}

	return rule(c.tool.Name, "")
}

// exactLine is the rule for all of a shell call's text.
func (c call) exactLine() []permission.RuleValue {
	switch {
	case !c.tool.Described:
		return c.wholeTool()
	case c.tool.Class != "shell" || c.tool.Subject == "":
		return nil
	case c.tool.GovernedBy == "bash":
		return rule("Bash", literal(c.tool.Subject))
	case c.tool.Command != "" && c.tool.Name != "Bash":
		return nil // No rule for a line applies to this tool.
	default:
		return rule(c.tool.Name, literal(c.tool.Subject))
	}
}

// literal keeps a star from being a wildcard, and a backslash from escaping.
var literal = strings.NewReplacer(`\`, `\\`, "*", `\*`).Replace

func (c call) exec(exec *permission.ExecAction) []permission.RuleValue {
	if _, worded := c.byExec[exec]; !worded {
		c.byExec[exec] = c.exactCommand(exec)
	}

	return c.byExec[exec]
}

func (c call) exactCommand(exec *permission.ExecAction) []permission.RuleValue {
	byPath := slices.Equal(exec.Context, []string{"local"}) || slices.Equal(exec.Context, []string{"foreign"})
	if len(exec.Unresolved) > 0 || len(exec.Env) > 0 || len(exec.Assigned) > 0 || len(exec.Context) > 0 && !byPath {
		return c.wholeCall()
	}
	words := make([]string, len(exec.Argv))
	for i, arg := range exec.Argv {
		quoted, err := syntax.Quote(arg, syntax.LangPOSIX)
		if err != nil || strings.Contains(quoted, `\`) {
			return c.wholeCall()
		}
		words[i] = literal(quoted)
	}

	return rule("Bash", strings.Join(words, " "))
}

var withoutGlobs = strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`)

func (c call) path(action *permission.PathAction, guarded bool) []permission.RuleValue {
	if action.Kind == permission.KindDelete && action.MovedTo == "" && action.Exec != permission.NoExec {
		if action.Scope == permission.ScopeWorkspace || action.Scope == permission.ScopeScratch || guarded {
			return c.exec(c.actions[action.Exec].(*permission.ExecAction))
		}

		return c.wholeCall()
	}
	// No narrow rule covers rewriting a tree that may hold the workspace.
	if guarded && action.Kind == permission.KindWrite && action.Recursive && strings.Trim(action.Relative, ".") == "" {
		return nil
	}
	tool := "Edit"
	if action.Kind == permission.KindRead || action.Kind == permission.KindList {
		tool = "Read"
	}
	resolved := "/" + action.Resolved
	if action.Relative != "" {
		resolved = "./" + action.Relative
	}
	values := rule(tool, withoutGlobs.Replace(resolved))
	if action.Path != action.Resolved {
		values = append(values, rule(tool, "/"+withoutGlobs.Replace(action.Path))...)
	}

	return values
}
