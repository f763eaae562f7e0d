package show

import (
	"fmt"
	"io"

	"github.com/clawopa/clawopa/internal/settings"
	"github.com/clawopa/clawopa/permission"
)

// Rules is what `clawopa rules list` prints.
type Rules struct {
	Workspace string `json:"workspace"`
	Rules     []Rule `json:"rules"`
}

// A Rule is a rule of any source, in force or not.
type Rule struct {
	Effect   permission.Verdict `json:"effect"`
	Rule     string             `json:"rule"`
	Source   string             `json:"source"`
	Position string             `json:"position,omitempty"`
	SetAside string             `json:"set_aside,omitempty"`
}

// RulesOf lists the rules, the strictest first.
func RulesOf(loaded *settings.Settings) Rules {
	list := Rules{Workspace: loaded.Workspace, Rules: []Rule{}}
	for effect := permission.Deny; effect <= permission.Allow; effect++ {
		for _, entry := range loaded.Entries {
			if entry.Key == "permissions."+effect.String() {
				list.Rules = append(list.Rules, Rule{effect, fmt.Sprint(entry.Value), entry.Source, entry.Position, entry.SetAside})
			}
		}
	}

	return list
}

// Print writes a rule a line.
func (r Rules) Print(out io.Writer) error {
	p := &page{workspace: r.Workspace}
	rows := make([][]string, len(r.Rules))
	for i, rule := range r.Rules {
		rows[i] = []string{rule.Effect.String(), rule.Rule, p.origin(rule.Source, rule.Position, rule.SetAside)}
	}
	p.table("", rows)

	return p.print(out)
}
