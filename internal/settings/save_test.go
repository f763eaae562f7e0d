package settings_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/settings"
	"github.com/clawopa/clawopa/internal/settings/trust"
	"github.com/clawopa/clawopa/permission"
)

func TestSaveMakesAFile(t *testing.T) {
	m := newMachine(t, nil)
	file, err := settings.Save(m.Options, allow(permission.ToLocal, "Bash(a && b > c)"))
	require.NoError(t, err)
	assert.Equal(t, m.path(local), file)
	assert.Equal(t, "{\n  \"permissions\": {\n    \"allow\": [\n      \"Bash(a && b > c)\"\n    ]\n  }\n}\n", m.read(local)) //nolint:testifylint // The layout is the point.
	assert.Contains(t, m.read("app/.clawopa/.gitignore"), "/settings.local.json\n")
}

func TestSaveKeepsTheRestOfTheFile(t *testing.T) {
	const start, end = "\ufeff{\r\n\t// Mine.\r\n\t\"model\": 1.0,\r\n\t\"permissions\": {\"allow\": [\r\n\t\t\"A\", // Why.\r\n", "\t]},\r\n}"
	m := newMachine(t, files{"dotfiles/clawopa.json": start + end, "config/.keep": ""})
	require.NoError(t, os.Chmod(m.path("dotfiles/clawopa.json"), 0o640))
	require.NoError(t, os.Symlink(m.path("dotfiles/clawopa.json"), m.path(user)))

	m.save(allow(permission.ToUser, "B", "a", "B"))
	assert.Equal(t, start+"\t\t\"B\",\r\n"+end, m.read("dotfiles/clawopa.json"))
	m.save(ruleUpdate(permission.RemoveRules, permission.ToUser, permission.Allow, "B"))
	assert.Equal(t, start+end, m.read("dotfiles/clawopa.json"))
	info, err := os.Stat(m.path(user))
	require.NoError(t, err)
	assert.EqualValues(t, 0o640, info.Mode().Perm())
}

func TestSaveEveryType(t *testing.T) {
	for _, to := range []permission.Destination{permission.ToUser, permission.ToProject, permission.ToLocal} {
		m := newMachine(t, nil)
		m.save(allow(to, "A", "B"))
		m.save(ruleUpdate(permission.ReplaceRules, to, permission.Allow, "B", "C", "D"))
		m.save(ruleUpdate(permission.RemoveRules, to, permission.Allow, "C"))
		m.save(permission.Update{Type: permission.SetMode, Mode: "AUTO", Destination: to})
		m.save(permission.Update{Type: permission.AddDirectories, Directories: []string{"../a", "/b"}, Destination: to})
		m.save(permission.Update{Type: permission.RemoveDirectories, Directories: []string{"/b/"}, Destination: to})

		s := m.load()
		require.Len(t, s.Rules, 2, to)
		assert.Equal(t, "B D", s.Rules[0].Text+" "+s.Rules[1].Text)
		assert.Equal(t, permission.Session{Mode: permission.ModeAuto, Directories: []string{m.path("a")}}, s.Session)
		assert.Empty(t, s.Notices)
	}
}

func TestReplacingOneListLeavesTheOthers(t *testing.T) {
	m := newMachine(t, files{user: `{"permissions": {"deny": ["A"], "ask": ["A"]}}`})
	m.save(ruleUpdate(permission.ReplaceRules, permission.ToUser, permission.Deny, "B"))
	assert.Equal(t, []string{"user deny B", "user ask A"}, m.rules())
}

func TestSaveRefusesAndLosesNothing(t *testing.T) {
	const broken = `{"permissions": {"deny": ["A"`
	m := newMachine(t, files{user: broken})
	for want, u := range map[string]permission.Update{
		"not valid JSON":        allow(permission.ToUser, "A"),
		"write it as Tool":      allow(permission.ToLocal, "git push"),
		"write it as WebFetch":  allow(permission.ToLocal, "WebFetch(domain:)"),
		"session is not a file": allow(permission.ToSession, "A"),
	} {
		_, err := settings.Save(m.Options, u)
		require.ErrorContains(t, err, want)
	}
	m.save(ruleUpdate(permission.RemoveRules, permission.ToLocal, permission.Allow, "A"))
	assert.Equal(t, broken, m.read(user)) //nolint:testifylint // It is not JSON.
	assert.NoDirExists(t, m.path("app/.clawopa"))
}

func TestSaveKeepsTrust(t *testing.T) {
	m := newMachine(t, files{project: `{"permissions": {"allow": ["P"]}}`}).trust()
	m.save(allow(permission.ToLocal, "L"))
	m.save(allow(permission.ToProject, "Q"))
	assert.Equal(t, trust.Trusted, m.load().Trust)
	assert.Equal(t, []string{"project allow P", "project allow Q", "local allow L"}, m.rules())
}

func TestASaveVouchesForItsOwnRuleAlone(t *testing.T) {
	m := newMachine(t, files{local: `{"permissions": {"allow": ["Shipped", "Both"]}}`, project: `{"permissions": {"allow": ["Mine"]}}`})
	m.save(allow(permission.ToLocal, "Mine", "Both"))
	assert.Equal(t, []string{"local allow Both", "local allow Mine"}, m.rules())

	m.save(ruleUpdate(permission.RemoveRules, permission.ToLocal, permission.Allow, "Mine"))
	m.write(local, `{"permissions": {"allow": ["Mine", "Both"]}}`)
	assert.Equal(t, []string{"local allow Both"}, m.rules())

	require.NoError(t, settings.Revoke(m.Options))
	assert.Empty(t, m.rules())
}

func TestASaveDoesNotRestoreLapsedTrust(t *testing.T) {
	m := newMachine(t, files{project: `{}`}).trust()
	m.write(project, `{"permissions": {"allow": ["Pulled"]}}`)
	m.save(allow(permission.ToProject, "Mine"))
	assert.Equal(t, []string{"project allow Mine"}, m.rules())
}

func TestSaveStaysInsideAnUntrustedWorkspace(t *testing.T) {
	m := newMachine(t, files{user: "{}"})
	require.NoError(t, os.Symlink(m.Places.Config, m.path("app/.clawopa")))
	_, err := settings.Save(m.Options, allow(permission.ToProject, "A"))
	require.ErrorContains(t, err, "outside the workspace")
	assert.Equal(t, "{}", m.read(user))
}
