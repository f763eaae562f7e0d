package clawopa_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa"
	"github.com/clawopa/clawopa/permission"
	"github.com/clawopa/clawopa/prompter"
)

// withSettings writes a settings file outside the workspace. Call it after scratch.
func withSettings(t *testing.T, text string) clawopa.Option {
	t.Helper()
	file := filepath.Join(t.TempDir(), "settings.json")
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))

	return clawopa.WithSettings(file)
}

func codeAt(t *testing.T, gate *clawopa.Gate, c permission.Call) string {
	t.Helper()
	allowed, err := gate.Check(t.Context(), c)
	if err != nil {
		return denialOf(t, err).Code
	}

	return allowed.Decision.Code
}

func modeAt(t *testing.T, gate *clawopa.Gate) permission.Mode {
	t.Helper()
	mode, err := gate.Mode()
	require.NoError(t, err)

	return mode
}

func TestUpdatesHoldAtOnceAndForOneGate(t *testing.T) {
	engine := newEngine(t)
	gate, other := engine.Gate(asking, nil), engine.Gate(asking, nil)
	rules := func(kind permission.UpdateType, behavior permission.Verdict, to permission.Destination) permission.Update {
		return permission.Update{Type: kind, Behavior: &behavior, Destination: to, Rules: []permission.RuleValue{{ToolName: "Bash", RuleContent: "make:*"}}}
	}
	outside := filepath.Join(os.Getenv("HOME"), "notes")
	for _, step := range []struct {
		update permission.Update
		call   permission.Call
		code   string
	}{
		{rules(permission.AddRules, permission.Allow, permission.ToSession), permission.Bash("make"), "rule_allow"},
		{rules(permission.ReplaceRules, permission.Deny, permission.ToCommand), permission.Bash("make"), "rule_deny"},
		{rules(permission.RemoveRules, permission.Deny, permission.ToCommand), permission.Bash("make"), "rule_allow"},
		{permission.Update{Type: permission.AddDirectories, Directories: []string{outside}}, permission.Bash("ls ~/notes"), "mode_allow"},
		{permission.Update{Type: permission.RemoveDirectories, Directories: []string{outside}}, permission.Bash("ls ~/notes"), "approval_missing"},
		{permission.Update{Type: permission.SetMode, Mode: "accept_edits"}, write("a"), "mode_allow"},
	} {
		require.NoError(t, gate.Update(step.update))
		assert.Equal(t, step.code, codeAt(t, gate, step.call), step.update.Type)
		assert.Equal(t, "approval_missing", codeAt(t, other, step.call))
	}
	require.ErrorContains(t, gate.Update(rules(permission.AddRules, permission.Allow, permission.ToLocal)), "would never be read")
}

func TestModesThatAreSwitchedOffAreSkipped(t *testing.T) {
	scratch(t)
	engine := engineHere(t, withSettings(t, `{"permissions":{"defaultMode":"acceptEdits","disableBypassPermissionsMode":"disable","disableAutoMode":"disable"}}`))
	gate := engine.Gate(permission.Session{}, nil)

	require.NoError(t, gate.Update(permission.Update{Type: permission.SetMode, Mode: permission.ModePlan}))
	require.NoError(t, gate.LeavePlan())
	assert.Equal(t, permission.ModeAcceptEdits, modeAt(t, gate))

	require.ErrorContains(t, gate.Update(permission.Update{Type: permission.SetMode, Mode: permission.ModeAuto}), "switched off")
	seen := map[permission.Mode]bool{}
	for range permission.Modes() {
		require.NoError(t, gate.CycleMode())
		seen[modeAt(t, gate)] = true
	}
	assert.Equal(t, map[permission.Mode]bool{"read-only": true, "plan": true, "dontAsk": true, "default": true, "acceptEdits": true, "workspace-write": true}, seen)
}

func TestAnAnswerCanSwitchTheMode(t *testing.T) {
	gate := newEngine(t).Gate(asking, prompter.Scripted(permission.Answer{Approved: true, Mode: permission.ModeAcceptEdits}))

	assert.Equal(t, "approved", codeAt(t, gate, write("a")))
	assert.Equal(t, "mode_allow", codeAt(t, gate, write("b")))
}

func TestAnAnswerThatCannotBeSavedHoldsForTheSession(t *testing.T) {
	gate := newEngine(t).Gate(asking, prompter.Scripted(permission.Answer{Remember: permission.Always}, approve))

	assert.Equal(t, "approval_refused", codeAt(t, gate, permission.Bash("make")))
	assert.Equal(t, "rule_deny", codeAt(t, gate, permission.Bash("make")))
}
