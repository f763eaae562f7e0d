// Package lint finds what loads and still does not do what its author meant.
// It matches no rule itself: it makes up calls, and asks the policy about them.
package lint

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/clawopa/clawopa/internal/engine"
	"github.com/clawopa/clawopa/internal/safetext"
	"github.com/clawopa/clawopa/internal/trace"
)

// The codes of problems. docs/check.md explains them.
const (
	Shadowed      = "shadowed"
	Redundant     = "redundant"
	Duplicate     = "duplicate"
	Unmatchable   = "unmatchable"
	Broad         = "broad"
	SetAside      = "set_aside"
	DroppedData   = "dropped_data"
	UndefinedData = "undefined_data"
)

// Codes lists them all.
func Codes() []string {
	return []string{Shadowed, Redundant, Duplicate, Unmatchable, Broad, SetAside, DroppedData, UndefinedData}
}

// A Problem is one thing to mend.
type Problem struct {
	Code string `json:"code"`
	// Position is a file, with a line if there is one. It is empty for a flag.
	Position string `json:"position,omitempty"`
	Message  string `json:"message"`
}

// A Report is what `clawopa check -o json` prints.
type Report struct {
	Rules     int       `json:"rules"`
	RegoRules int       `json:"rego_rules"`
	Problems  []Problem `json:"problems"`
}

type linter struct {
	Report

	engine *engine.Engine
	scope  *engine.Scope
}

func (l *linter) add(code, position, format string, args ...any) {
	problem := Problem{code, position, fmt.Sprintf(format, args...)}
	if !slices.Contains(l.Problems, problem) {
		l.Problems = append(l.Problems, problem)
	}
}

// Check lints what an engine has loaded for its default workspace, less the ignored codes.
func Check(ctx context.Context, decider *engine.Engine, ignored []string) (*Report, error) {
	scope, err := decider.Scope("")
	if err != nil {
		return nil, err
	}
	l := &linter{engine: decider, scope: scope}
	l.Report = Report{Rules: len(scope.Settings.Rules), RegoRules: len(trace.TeamRules(scope.Snapshot)), Problems: []Problem{}}
	l.setAside()
	l.undefinedData()
	if err := cmp.Or(l.reach(ctx), l.breadth(ctx), l.droppedData()); err != nil {
		return nil, err
	}
	l.Problems = slices.DeleteFunc(l.Problems, func(p Problem) bool { return slices.Contains(ignored, p.Code) })
	slices.SortStableFunc(l.Problems, func(a, b Problem) int {
		fileA, lineA := splitPosition(a.Position)
		fileB, lineB := splitPosition(b.Position)

		return cmp.Or(cmp.Compare(fileA, fileB), cmp.Compare(lineA, lineB))
	})

	return &l.Report, nil
}

// setAside passes over a value that a stronger source overrides, which is what sources are for.
func (l *linter) setAside() {
	for _, entry := range l.scope.Settings.Entries {
		if entry.SetAside == "" || strings.HasPrefix(entry.SetAside, "overridden") {
			continue
		}
		what := entry.Key
		if text, ok := entry.Value.(string); ok {
			what += " " + text
		}
		l.add(SetAside, entry.Position, "%s is not in force: %s", what, entry.SetAside)
	}
}

func splitPosition(position string) (file string, line int) {
	cut := strings.LastIndexByte(position, ':')
	if line, err := strconv.Atoi(position[cut+1:]); err == nil && cut >= 0 {
		return position[:cut], line
	}

	return position, 0
}

// Print writes a line for each problem, as a compiler would, with paths relative to dir.
func (r *Report) Print(w io.Writer, dir string) error {
	var out strings.Builder
	for _, problem := range r.Problems {
		line := fmt.Sprintf("%s: %s [%s]", cmp.Or(problem.Position, "flags"), problem.Message, problem.Code)
		line = strings.ReplaceAll(strings.TrimPrefix(line, dir+"/"), " at "+dir+"/", " at ")
		out.WriteString(safetext.Line(line) + "\n")
	}
	fmt.Fprintf(&out, "%s in %s and %s.\n", count(len(r.Problems), "problem"), count(r.Rules, "permission rule"), count(r.RegoRules, "Rego rule"))
	_, err := io.WriteString(w, out.String())

	return err
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}

	return fmt.Sprint(n, " ", noun)
}
