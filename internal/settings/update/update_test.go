package update_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/settings/update"
	"github.com/clawopa/clawopa/permission"
)

func apply(t *testing.T, c update.Context, updates ...string) update.Context {
	t.Helper()
	for _, text := range updates {
		var u permission.Update
		require.NoError(t, json.Unmarshal([]byte(text), &u))
		next, err := c.Apply(u)
		require.NoError(t, err)
		c = next
	}

	return c
}

func TestApplyLeavesTheOldContext(t *testing.T) {
	session := func() permission.Session {
		return permission.Session{Rules: permission.Rules{Allow: []string{"A", "B"}, Ask: []string{"Q"}}, Directories: []string{"/a"}}
	}
	before := update.Context{Session: session()}
	after := apply(t, before,
		`{"type": "removeRules", "behavior": "allow", "rules": [{"toolName": "a"}], "destination": "session"}`,
		`{"type": "addRules", "behavior": "allow", "rules": [{"toolName": "Bash", "ruleContent": "ls"}, {"toolName": "B"}]}`,
		`{"type": "replaceRules", "behavior": "ask", "rules": [{"toolName": "R"}], "destination": "session"}`,
		`{"type": "addRules", "behavior": "deny", "rules": [{"toolName": "C"}], "destination": "cliArg"}`,
		`{"type": "replaceRules", "behavior": "ask", "destination": "localSettings"}`,
		`{"type": "addDirectories", "directories": ["/b"]}`,
		`{"type": "removeDirectories", "directories": ["/a/"]}`,
		`{"type": "setMode", "mode": "accept-edits", "destination": "userSettings"}`,
	)

	assert.Equal(t, session(), before.Session)
	assert.Equal(t, update.Context{
		Session: permission.Session{
			Mode: permission.ModeAcceptEdits, Directories: []string{"/b"},
			Rules: permission.Rules{Allow: []string{"B", "Bash(ls)"}, Ask: []string{"R"}},
		},
		CommandRules: permission.Rules{Deny: []string{"C"}},
	}, after)
}

func TestApplyRefusesNonsense(t *testing.T) {
	for want, u := range map[string]permission.Update{
		"unknown update type": {Type: "addRule"},
		"unknown destination": {Type: permission.SetMode, Mode: "plan", Destination: "managed"},
		"unknown mode":        {Type: permission.SetMode},
		"needs a behavior":    {Type: permission.AddRules},
		"write it as Tool":    {Type: permission.AddRules, Behavior: new(permission.Deny), Rules: []permission.RuleValue{{}}},
		"directory is empty":  {Type: permission.AddDirectories, Directories: []string{""}},
	} {
		_, err := update.Context{}.Apply(u)
		assert.ErrorContains(t, err, want)
	}
}

func TestLeavingPlanRestoresTheModeBefore(t *testing.T) {
	const plan = `{"type": "setMode", "mode": "plan"}`
	for _, mode := range []permission.Mode{"", permission.ModeAuto} {
		c := update.Context{Session: permission.Session{Mode: mode}}
		assert.Equal(t, c, apply(t, c, plan, plan).LeavePlan())
		assert.Equal(t, c, c.LeavePlan())
	}
}

func TestCycleVisitsOnlyTheModesGiven(t *testing.T) {
	modes := []permission.Mode{permission.ModeDefault, permission.ModeAcceptEdits, permission.ModePlan}
	c := update.Context{Session: permission.Session{Mode: permission.ModeAuto}}
	for _, want := range append(modes, permission.ModeDefault) {
		c = c.Cycle(modes)
		assert.Equal(t, want, c.Session.Mode)
	}
	assert.Equal(t, permission.ModeAcceptEdits, c.Cycle(modes).Cycle(modes).LeavePlan().Session.Mode)
}
