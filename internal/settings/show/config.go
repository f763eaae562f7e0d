package show

import (
	"io"
	"slices"
	"strings"

	"github.com/clawopa/clawopa/internal/settings"
	"github.com/clawopa/clawopa/internal/settings/trust"
	"github.com/clawopa/clawopa/permission"
)

// Config is what `clawopa config` prints.
type Config struct {
	Workspace string          `json:"workspace"`
	Trust     trust.Status    `json:"trust"`
	Mode      permission.Mode `json:"mode"`
	Files     []settings.File `json:"files"`
	// Values are in force, and SetAside are not.
	Values   []settings.Entry `json:"values"`
	SetAside []settings.Entry `json:"set_aside"`
	// SetAsideInAuto are the allow rules that are too broad for auto mode.
	SetAsideInAuto []string `json:"set_aside_in_auto"`
	Notices        []string `json:"notices"`
}

// ConfigOf sorts the settings' entries by key. broad are the rules that auto mode sets aside.
func ConfigOf(loaded *settings.Settings, broad []string) Config {
	config := Config{
		Workspace: loaded.Workspace, Trust: loaded.Trust, Mode: loaded.Mode(), Files: loaded.Files,
		Values: []settings.Entry{}, SetAside: []settings.Entry{},
		SetAsideInAuto: append([]string{}, broad...), Notices: append([]string{}, loaded.Notices...),
	}
	byKey := func(a, b settings.Entry) int { return strings.Compare(a.Key, b.Key) }
	for _, entry := range slices.SortedStableFunc(slices.Values(loaded.Entries), byKey) {
		if entry.SetAside == "" {
			config.Values = append(config.Values, entry)
		} else {
			config.SetAside = append(config.SetAside, entry)
		}
	}

	return config
}

var trustWords = map[trust.Status]string{
	trust.Empty:     "has no settings of its own",
	trust.Untrusted: "is not trusted",
	trust.Changed:   "has changed since it was trusted",
	trust.Trusted:   "is trusted",
}

// Print writes the configuration as text.
func (c Config) Print(out io.Writer) error {
	p := &page{workspace: c.Workspace}
	p.line("The workspace %s %s.", c.Workspace, trustWords[c.Trust])
	p.line("The mode is %s.", c.Mode)

	p.heading("Files, from the weakest")
	rows := make([][]string, len(c.Files))
	for i, file := range c.Files {
		rows[i] = []string{file.Source, p.path(file.Path)}
		if !file.Present {
			rows[i][1] += " (absent)"
		}
	}
	p.table("  ", rows)
	p.entries("In force", c.Values)
	p.entries("Not in force", c.SetAside)
	if len(c.SetAsideInAuto) > 0 {
		p.heading("Allow rules that auto mode sets aside")
	}
	for _, rule := range c.SetAsideInAuto {
		p.line("  %s", rule)
	}

	return p.print(out)
}

// Review writes what trust in a workspace covers.
func Review(out io.Writer, review *settings.Review) error {
	p := &page{workspace: review.Workspace}
	p.line("The workspace %s %s.", review.Workspace, trustWords[review.Status])
	if len(review.Files) > 0 {
		p.heading("Trust is bound to the content of")
	}
	for _, file := range review.Files {
		p.line("  %s", file)
	}
	p.entries("It lets these take effect", review.Loosening)

	return p.print(out)
}
