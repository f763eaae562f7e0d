package settings_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/settings"
	"github.com/clawopa/clawopa/permission"
)

type toolModes = map[string]permission.ToolMode

const baseFile = `{"permissions": {"defaultMode": "default", "deny": ["X"]},
	"clawopa": {"deny_tools": ["A"], "simple": true, "trust_tier": "low", "tool_modes": {"D": "deny", "P": "prompt"}}`

func looseRequest() permission.Session {
	return permission.Session{
		ID: "s", Agent: "a", Workspace: "/w", Cwd: "/w/c", Mode: "ACCEPT_EDITS", User: "dev", TrustTier: "high",
		Flags: permission.Flags{NoPrompts: true}, Directories: []string{"/d"}, Profiles: []string{"dev", "no-leak"},
		DenyTools: []string{"A", "B"}, ToolModes: toolModes{"d": "allow", "p": "allow", "N": "deny"}, DefaultToolMode: "allow",
		Rules: permission.Rules{Allow: []string{"Bash"}, Deny: []string{"Y"}},
	}
}

func TestAdmitLaysTheRequestOverTheSettings(t *testing.T) {
	m := newMachine(t, files{user: baseFile + "}"})
	m.Flags.User = "proposed"
	s, request := m.load(), looseRequest()
	got, err := s.Admit(request)
	require.NoError(t, err)

	want := looseRequest()
	want.Mode, want.TrustTier, want.Flags.Simple = permission.ModeAcceptEdits, "low", true
	want.ToolModes = toolModes{"D": "deny", "P": "allow", "N": "deny"}
	assert.Equal(t, want, got)
	assert.Equal(t, looseRequest(), request)
	assert.Equal(t, m.load().Session, s.Session)
}

func TestAdmitUnderTheLock(t *testing.T) {
	s := newMachine(t, files{managed: baseFile + `, "allowManagedPermissionRulesOnly": true}`}).load()
	got, err := s.Admit(looseRequest())
	require.NoError(t, err)

	want := looseRequest()
	want.Mode, want.TrustTier, want.Flags.Simple = permission.ModeDefault, "low", true
	want.Directories, want.Profiles, want.DefaultToolMode, want.Rules.Allow = nil, []string{"no-leak"}, "", nil
	want.ToolModes = toolModes{"D": "deny", "P": "prompt", "N": "deny"}
	assert.Equal(t, want, got)
	assert.Equal(t, []permission.Mode{"default", "plan", "read-only", "dontAsk"}, s.Modes())
}

func TestAdmitModes(t *testing.T) {
	s := newMachine(t, files{managed: `{"permissions": {"disableAutoMode": "disable"}}`}).load()
	for asked, want := range map[permission.Mode]permission.Mode{
		"": "workspace-write", "auto": "workspace-write", "manual": "default", "bypass-permissions": "bypassPermissions",
	} {
		got, err := s.Admit(permission.Session{Mode: asked})
		require.NoError(t, err)
		assert.Equal(t, want, got.Mode)
	}
	assert.ElementsMatch(t, permission.Modes(), newMachine(t, nil).load().Modes())
}

func TestAdmitAndFlagsRefuseNonsense(t *testing.T) {
	m := newMachine(t, nil)
	s := m.load()
	for want, session := range map[string]permission.Session{
		`unknown mode "yolo"`:                     {Mode: "yolo"},
		"deny_prefixes[0]: it must not be empty":  {DenyPrefixes: []string{" "}},
		"deny_tools[1]: it must not be empty":     {DenyTools: []string{"A", ""}},
		`tool_modes.A: unknown tool mode "never"`: {ToolModes: toolModes{"A": "never"}},
		"default_tool_mode: unknown tool mode":    {DefaultToolMode: "ask"},
	} {
		_, err := s.Admit(session)
		require.ErrorContains(t, err, want)
		m.Flags = session
		_, err = settings.Load(m.Options)
		require.ErrorContains(t, err, want)
	}
}

func BenchmarkAdmit(b *testing.B) {
	s, err := settings.Load(settings.Options{Workspace: "/w", Flags: permission.Session{DenyTools: []string{"A"}}})
	require.NoError(b, err)
	for b.Loop() {
		_, err = s.Admit(permission.Session{ID: "s", Mode: permission.ModeAcceptEdits})
	}
	require.NoError(b, err)
}
