package lint

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/clawopa/clawopa/internal/catalog"
	"github.com/clawopa/clawopa/internal/engine"
	"github.com/clawopa/clawopa/internal/replay"
	"github.com/clawopa/clawopa/internal/rules"
	"github.com/clawopa/clawopa/internal/trace"
	"github.com/clawopa/clawopa/permission"
)

// A probe is a made-up call, and all that the policy found in it.
type probe struct {
	engine.Evaluation

	call  permission.Call
	found []trace.Finding
}

// try evaluates in the default mode, which neither skips a row nor sets a rule aside.
func (l *linter) try(ctx context.Context, scope *engine.Scope, call permission.Call) probe {
	var recorder trace.Recorder
	request := permission.Request{Call: call, Session: permission.Session{Mode: permission.ModeDefault}}
	result := l.engine.Evaluate(ctx, engine.Query{Request: request, Scope: scope, Tracer: &recorder})

	return probe{result, call, recorder.Findings(result.Decision)}
}

func cites(finding permission.Finding, rule rules.Rule) bool {
	return trace.CitesRule(finding) && finding.Rule == rule.Text && finding.Effect == rule.Effect && finding.Source == rule.Source
}

func (p probe) matches(rule rules.Rule) bool {
	return slices.ContainsFunc(p.found, func(f trace.Finding) bool { return cites(f.Finding, rule) })
}

// sound reports whether the call was understood, so that a rule's silence about it means something.
func (p probe) sound() bool {
	return p.Err == nil && !slices.ContainsFunc(p.Actions(), func(action permission.Action) bool {
		unknown, ok := action.(*permission.UnknownAction)

		return ok && unknown.What == permission.UnknownSyntax
	})
}

// A reach is the calls that a rule was seen to match.
type reach struct {
	rules.Rule

	class catalog.Class
	hits  []probe
	// unmatched says that calls were made up for the rule, and it matched none.
	unmatched bool
}

func (r reach) within(other rules.Rule) bool {
	return len(r.hits) > 0 && !slices.ContainsFunc(r.hits, func(hit probe) bool { return !hit.matches(other) })
}

func name(rule rules.Rule) string { return rule.Effect.String() + " " + rule.Text }

func nameAt(rule rules.Rule) string {
	if rule.Position == "" {
		return name(rule) + " from the flags"
	}

	return name(rule) + " at " + rule.Position
}

// reach reports the rules that match nothing, or nothing that another does not settle.
func (l *linter) reach(ctx context.Context) error {
	list := l.scope.Settings.Rules
	reaches := make([]reach, len(list))
	replay.Parallel(len(list), func(i int) { reaches[i] = l.reachOf(ctx, list[i]) })
	for i, r := range reaches {
		for _, find := range []func() (code, message string){
			func() (string, string) { return Unmatchable, l.unmatchable(r) },
			func() (string, string) { return Shadowed, l.shadowed(r) },
			func() (string, string) { return l.covered(ctx, reaches, i) },
		} {
			if code, message := find(); message != "" {
				l.add(code, r.Position, "%s %s", name(r.Rule), message)

				break
			}
		}
	}

	return ctx.Err()
}

func (l *linter) reachOf(ctx context.Context, rule rules.Rule) reach {
	value, _ := rules.Split(rule.Text) // It has loaded.
	calls := l.witnesses(value, rule.Root)
	r := reach{Rule: rule, class: l.scope.Snapshot.Catalog.Tool(value.ToolName).Class, unmatched: len(calls) > 0}
	if parameter, text, ok := strings.Cut(value.RuleContent, ":"); ok && rule.Effect != permission.Allow && len(calls) > 0 {
		calls = append(calls, withArgument(calls[0], parameter, fill(text, anyWord))...)
	}
	for _, call := range calls {
		p := l.try(ctx, l.scope, call)
		if p.matches(rule) {
			r.hits = append(r.hits, p)
		}
		r.unmatched = r.unmatched && p.sound() && !p.matches(rule)
	}

	return r
}

func (l *linter) unmatchable(r reach) string {
	value, _ := rules.Split(r.Text)
	known := l.scope.Snapshot.Catalog
	if tool := known.Tool(value.ToolName); !tool.Listed && tool.Server == "" && !strings.Contains(value.ToolName, "*") {
		for _, other := range known.ToolNames() {
			if levenshtein.ComputeDistance(tool.Names[0], strings.ToLower(other)) <= 1+len(other)/8 || isShuffle(tool.Names[0], other) {
				return fmt.Sprintf("names no known tool: did you mean %s?", other)
			}
		}
	}
	switch {
	case !r.unmatched:
		return ""
	case r.Effect == permission.Allow && strings.Contains(value.ToolName, "*"):
		return "matches nothing: an allow may have a wildcard in a tool's name only after mcp__SERVER__"
	default:
		return "does not match the calls that it spells"
	}
}

func isShuffle(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(strings.ToLower(b)))))
}

// shadowed finds a stricter rule or setting that settles every call that a rule matches.
// A team's Rego does not count, as it may turn on facts that a made-up call cannot span.
func (l *linter) shadowed(r reach) string {
	if len(r.hits) == 0 {
		return ""
	}
	for _, first := range r.hits[0].found {
		if first.Effect >= r.Effect || first.Team || first.Row != trace.RowDeny && first.Row != trace.RowAsk {
			continue
		}
		escapes := func(hit probe) bool {
			return !slices.ContainsFunc(hit.Decision.Findings, func(f permission.Finding) bool {
				return f.Code == first.Code && f.Rule == first.Rule && f.Source == first.Source
			})
		}
		if slices.ContainsFunc(r.hits, escapes) {
			continue
		}
		stricter := fmt.Sprintf("%s (%s)", first.Code, first.Reason)
		if i := slices.IndexFunc(l.scope.Settings.Rules, func(rule rules.Rule) bool { return cites(first.Finding, rule) }); i >= 0 {
			stricter = nameAt(l.scope.Settings.Rules[i])
		}

		return "never decides: all that it matches falls to " + stricter
	}

	return ""
}

// covered finds a rule that makes rule i needless. It looks only in the same
// file, since another may be missing where this one is used, and at the same
// class of tool, since a path rule stops a command only in this workspace.
func (l *linter) covered(ctx context.Context, reaches []reach, i int) (code, message string) {
	r := reaches[i]
	file, _ := splitPosition(r.Position)
	for j, other := range reaches {
		if otherFile, _ := splitPosition(other.Position); j == i || other.Effect != r.Effect || other.class != r.class || otherFile != file {
			continue
		}
		same := other.Text == r.Text || r.within(other.Rule) && other.within(r.Rule)
		switch {
		case same && j > i, !same && !r.within(other.Rule), !l.addsNothing(ctx, r, other.Rule):
		case same:
			return Duplicate, "repeats " + nameAt(other.Rule)
		default:
			code, message = Redundant, cmp.Or(message, "adds nothing to "+nameAt(other.Rule))
		}
	}

	return code, message
}

// addsNothing reports whether the other rule alone does as well. An allow that names a secret does more than a broader one.
func (l *linter) addsNothing(ctx context.Context, r reach, other rules.Rule) bool {
	if r.Effect != permission.Allow {
		return true
	}
	alone, aloneErr := l.scope.WithRules([]rules.Rule{other})
	both, bothErr := l.scope.WithRules([]rules.Rule{other, r.Rule})

	return aloneErr == nil && bothErr == nil && !slices.ContainsFunc(r.hits, func(hit probe) bool {
		return l.try(ctx, alone, hit.call).Decision.Verdict != l.try(ctx, both, hit.call).Decision.Verdict
	})
}
