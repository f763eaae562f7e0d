package settings_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/settings"
	"github.com/clawopa/clawopa/permission"
)

func modeFile(mode string) string { return `{"permissions": {"defaultMode": "` + mode + `"}}` }

func TestRulesOfAllSourcesAddUp(t *testing.T) {
	m := newMachine(t, files{
		managed:  `{"permissions": {"deny": ["M"]}}`,
		user:     `{"permissions": {"allow": ["U"]}}`,
		project:  "{\"permissions\": {\n\"ask\": [\"P\"]}}",
		local:    `{"permissions": {"allow": ["L"]}}`,
		"x.json": `{"permissions": {"allow": ["X"]}}`,
	}).trust()
	m.Files, m.Flags.Rules.Deny = []string{m.path("x.json")}, []string{"F"}

	assert.Equal(t, []string{"user allow U", "project ask P", "local allow L", "flag allow X", "flag deny F", "managed deny M"}, m.rules())
	assert.Equal(t, m.path(project)+":2", m.load().Rules[1].Position)
	assert.Empty(t, m.notices())
}

func TestTheStrongestSingleValueHolds(t *testing.T) {
	m := newMachine(t, nil)
	assert.Empty(t, m.load().Session.Mode)
	for _, step := range []struct{ file, mode string }{{user, "plan"}, {project, "auto"}, {local, "acceptEdits"}} {
		m.write(step.file, modeFile(step.mode))
		assert.EqualValues(t, step.mode, m.trust().load().Session.Mode)
	}
	m.Flags.Mode = permission.ModeAuto
	assert.Equal(t, permission.ModeAuto, m.load().Session.Mode)
	m.write(managed, modeFile("Default"))
	assert.Equal(t, permission.ModeDefault, m.load().Session.Mode)
	m.Flags.Mode = permission.ModeReadOnly
	assert.Equal(t, permission.ModeReadOnly, m.load().Session.Mode, "a flag may ask for less than managed settings give")
}

func TestEveryOwnKey(t *testing.T) {
	m := newMachine(t, files{"config/hook.py": "", "config/team/a.rego": "package clawopa.rules.a", user: `{
		"permissions": {"additionalDirectories": ["../lib", "~/notes"]},
		"sandbox": {"enabled": true, "excludedCommands": ["docker"]},
		"clawopa": {
			"profiles": ["dev"], "deny_tools": ["A"], "deny_prefixes": ["mcp"], "tool_modes": {"B": "prompt"},
			"default_tool_mode": "prompt", "simple": true, "no_prompts": true, "sandboxed": true,
			"user": "dev", "trust_tier": "low", "rule_order": "deny-allow-ask", "policies": ["team"],
			"hooks": [{"command": ["python3", "./hook.py", "a/b"], "timeout": "2s"}],
			"approvals": {"url": "http://127.0.0.1:1", "token_env": "T", "token_file": "~/token", "timeout": "5m", "diff_tool": ["code", "--diff"]},
			"classifier": {"provider": "openai", "base_url": "http://localhost:2/v1", "model": "m", "api_key_env": "K", "timeout": "3s",
				"allow": ["tests"], "soft_deny": [], "in_plan_mode": true, "approve_commands": ["linting"]},
			"sandbox": {"excluded_commands": ["ssh"]},
			"audit": {"path": "~/log.jsonl", "max_size": 1000, "required": false, "enabled": true},
			"tools": {"mcp__fs__*": {"read": ["path"], "url": ["link"]}},
		}}`})
	s := m.load()

	assert.Equal(t, permission.Session{
		Directories: []string{m.path("lib"), m.path("home/notes")}, User: "dev", TrustTier: "low",
		Flags: permission.Flags{Sandboxed: true, NoPrompts: true, Simple: true}, Profiles: []string{"dev"},
		DenyTools: []string{"A"}, DenyPrefixes: []string{"mcp"},
		ToolModes: map[string]permission.ToolMode{"B": "prompt"}, DefaultToolMode: "prompt",
	}, s.Session)
	assert.Equal(t, settings.DenyAllowAsk, s.RuleOrder)
	assert.Equal(t, []settings.Hook{{Command: []string{"python3", m.path("config/hook.py"), "a/b"}, Timeout: 2 * time.Second, Source: "user"}}, s.Hooks)
	assert.Equal(t, settings.Approvals{
		URL: "http://127.0.0.1:1", TokenEnv: "T", TokenFile: m.path("home/token"), Timeout: 5 * time.Minute, DiffTool: []string{"code", "--diff"},
	}, s.Approvals)
	assert.Equal(t, settings.Classifier{
		Provider: "openai", BaseURL: "http://localhost:2/v1", Model: "m", APIKeyEnv: "K", Timeout: 3 * time.Second,
		Guidance: permission.Guidance{Allow: []string{"tests"}, SoftDeny: []string{}}, InPlanMode: true, ApproveCommands: []string{"linting"},
	}, s.Classifier)
	assert.Equal(t, []string{"docker", "ssh"}, s.SandboxExcluded)
	assert.Equal(t, settings.Audit{Path: m.path("home/log.jsonl"), MaxSize: 1000, Required: new(false), Enabled: new(true)}, s.Audit)
	assert.Equal(t, map[string]settings.ToolArguments{"mcp__fs__*": {Read: []string{"path"}, URL: []string{"link"}}}, s.Tools)
	require.Len(t, s.Policies, 1)
	assert.Equal(t, m.path("config/team"), s.Policies[0].Name)
	assert.ElementsMatch(t, []string{
		m.path("config"), m.path("etc"), m.path("state"), m.path("app/.clawopa"), m.path("home/log.jsonl"), m.path("home/token"),
	}, s.Guarded)
	assert.Subset(t, s.Consulted, []string{m.path(managed), m.path(local), m.path("etc/policies"), m.path("config/team/a.rego")})
}

func TestMistakesNameTheFileAndLine(t *testing.T) {
	for text, want := range map[string]string{
		`{"permiisions": {}}`:                                  `unknown key "permiisions": did you mean "permissions"?`,
		`{"permissions": {"Deny": []}}`:                        `unknown key "Deny" in permissions: did you mean "deny"?`,
		`{"Clawopa": {}}`:                                      `did you mean "clawopa"?`,
		`{"clawopa": {"denyTools": []}}`:                       `did you mean "deny_tools"?`,
		`{"clawopa": {"colour": 1}}`:                           `unknown key "colour" in clawopa: use one of approvals,`,
		`{"deny": ["Bash"]}`:                                   `key "deny" belongs under "permissions"`,
		`{"permissions": {"deny_tools": ["Bash"]}}`:            `key "deny_tools" belongs under "clawopa"`,
		`{"permissions": {"deny": "Bash"}}`:                    `permissions.deny must be a list, not a string`,
		`{"permissions": {"deny": [], "deny": []}}`:            `key "deny" repeats line 2`,
		`{"permissions": {"deny": ["git push"]}}`:              `deny rule "git push": write it as Tool or Tool(specifier)`,
		`{"permissions": {"ask": ["Bash()"]}}`:                 `the parentheses are empty`,
		`{"permissions": {"defaultMode": "yolo"}}`:             `unknown mode "yolo"`,
		`{"permissions": {"disableAutoMode": "yes"}}`:          `write "disable"`,
		`{"clawopa": {"deny_prefixes": [""]}}`:                 `clawopa.deny_prefixes[0]: it must not be empty`,
		`{"clawopa": {"tool_modes": {"A": "ask"}}}`:            `unknown tool mode "ask"`,
		`{"clawopa": {"rule_order": "allow-first"}}`:           `unknown order`,
		`{"clawopa": {"hooks": [{}]}}`:                         `give "command" as a list`,
		`{"clawopa": {"approvals": {"timeout": "5"}}}`:         `"5" is not a length of time`,
		`{"clawopa": {"approvals": {"url": "localhost"}}}`:     `it must be a URL`,
		`{"clawopa": {"approvals": {"url": "http://a:b@c/"}}}`: `keep credentials out of the URL`,
		`{"clawopa": {"classifier": {"provider": "x"}}}`:       `unknown provider "x"`,
		`{"clawopa": {"audit": {"max_size": 0}}}`:              `max_size must be a positive number`,
		`{"clawopa": {"policies": ["gone"]}}`:                  `no such file`,
		`{"permissions": {"deny": ["A" "B"]}}`:                 `not valid JSON`,
		`{"clawopa": {"tools": {"a[": {}}}}`:                   `syntax error in pattern`,
		`[]`:                                                   `the file must hold an object, not a list`,
	} {
		m := newMachine(t, files{project: "// The team's.\n" + text})
		_, err := settings.Load(m.Options)
		require.ErrorContains(t, err, m.path(project)+":2: ", text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestFilesThatCannotBeRead(t *testing.T) {
	m := newMachine(t, files{user + "/inside": ""})
	_, err := settings.Load(m.Options)
	require.ErrorContains(t, err, "is not a regular file")

	m = newMachine(t, files{user: strings.Repeat(" ", 9<<20)})
	_, err = settings.Load(m.Options)
	require.ErrorContains(t, err, "is larger than 8 MiB")

	_, err = settings.Load(settings.Options{Workspace: m.Workspace, Files: []string{m.path("gone.json")}})
	require.ErrorContains(t, err, "gone.json does not exist")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const plain = "{\n\"permissions\": {\"deny\": [\"Read(é)\"]}\n}\n"
	var utf16 strings.Builder
	for _, char := range "\ufeff" + plain {
		utf16.Write([]byte{byte(char), byte(char >> 8)})
	}
	for _, text := range []string{
		"\ufeff" + plain, strings.ReplaceAll(plain, "\n", "\r\n"), utf16.String(),
		"/* a */ {\"permissions\": {\"deny\": [\"Read(é)\",],},} // b",
		`{"$schema": "x", "model": null, "hooks": {"Stop": []}, "env": {"A": "1"}, "//": "", "permissions": {"deny": ["Read(é)"], "later": 1}}`,
	} {
		assert.Equal(t, []string{"user deny Read(é)"}, newMachine(t, files{user: text}).rules(), text)
	}
	for _, blank := range []string{"", "\n", "// Nothing yet.\n"} {
		assert.Empty(t, newMachine(t, files{user: blank}).rules())
	}
}

func TestABrokenAllowIsSetAside(t *testing.T) {
	m := newMachine(t, files{user: `{"permissions": {"allow": ["Bash(a", "WebFetch(domain:)", "Read"]}, "allow": []}`})
	assert.Equal(t, []string{"user allow Read"}, m.rules())
	assert.Contains(t, m.notices(), `config/settings.json:1: set aside permissions.allow "Bash(a": write it as`)
	assert.Contains(t, m.notices(), `"WebFetch(domain:)": write it as WebFetch(domain:example.com)`)
	assert.Contains(t, m.notices(), `key "allow" does nothing here`)
}

func TestAnchors(t *testing.T) {
	const text = `{"permissions": {"deny": ["Read(/a)"]}}`
	for file, root := range map[string]string{"app/.claude/settings.json": "app", "home/.claude/settings.json": "home/.claude", "team/x.json": "team"} {
		m := newMachine(t, files{file: text})
		m.Files = []string{m.path(file)}
		assert.Equal(t, m.path(root), m.load().Rules[0].Root)
	}
}

func TestOnlyAProjectsHookIsFoundInTheProject(t *testing.T) {
	const text = `{"clawopa": {"hooks": [{"command": ["bin/check", "--root", "./"]}]}}`
	m := newMachine(t, files{managed: text, user: text, project: text}).trust()
	s := m.load()
	for i, dir := range []string{"config", "app", "etc"} {
		assert.Equal(t, []string{m.path(dir + "/bin/check"), "--root", m.path(dir)}, s.Hooks[i].Command)
	}
	assert.Contains(t, s.Guarded, m.path("app/bin/check"))
}

func TestHostFiles(t *testing.T) {
	const text = `{"permissions": {"allow": ["A"], "deny": ["D"], "defaultMode": "delegate"}}`
	m := newMachine(t, files{"a.json": text, "b.json": text})
	m.Host = []settings.HostFile{
		{Path: m.path("b.json"), Source: "project"},
		{Path: m.path("a.json"), Source: "user", MayLoosen: true},
		{Path: m.path("gone.json"), Source: "local"},
	}
	assert.Equal(t, []string{"user deny D", "user allow A", "project deny D"}, m.rules())
	assert.Empty(t, m.load().Session.Mode)
	assert.Subset(t, m.load().Guarded, []string{m.path("a.json"), m.path("gone.json")})
}

func TestAPolicyAroundTheWorkspaceGuardsOnlyItsFiles(t *testing.T) {
	m := newMachine(t, files{"app/a.rego": "package clawopa.rules.a", "app/src/main.go": "", "app/team/b.rego": "package clawopa.rules.b"})
	m.Standard, m.Policies = false, []string{m.Workspace}
	assert.ElementsMatch(t, []string{m.path("app/a.rego"), m.path("app/team/b.rego"), m.path("state")}, m.load().Guarded)
}

func TestAPolicyNamedTwiceLoadsOnce(t *testing.T) {
	m := newMachine(t, files{"app/.clawopa/policies/a.rego": "package clawopa.rules.a", "etc/policies/b.rego": "package clawopa.rules.b"})
	m.Policies = []string{m.path("app/.clawopa/policies")}
	var origins []string
	for _, source := range m.load().Policies {
		origins = append(origins, fmt.Sprint(source.Origin, " ", source.MayLoosen))
	}
	assert.Equal(t, []string{"managed true", "flag true"}, origins)
	assert.Empty(t, m.notices())
}

func TestAToolModeOfDenyHolds(t *testing.T) {
	m := newMachine(t, files{
		user:  `{"clawopa": {"tool_modes": {"A": "deny", "B": "prompt"}}}`,
		local: `{"clawopa": {"tool_modes": {"a": "allow", "b": "allow"}}}`,
	}).trust()
	assert.Equal(t, map[string]permission.ToolMode{"A": "deny", "B": "allow"}, m.load().Session.ToolModes)
	assert.Contains(t, m.notices(), "a deny holds, as set by user settings")
}

func TestDefaultPlaces(t *testing.T) {
	t.Setenv("HOME", "/h")
	t.Setenv("TMPDIR", "/t")
	t.Setenv("XDG_CONFIG_HOME", "relative")
	t.Setenv("XDG_STATE_HOME", "/s")
	assert.Equal(t, settings.Places{Home: "/h", Config: "/h/.config/clawopa", State: "/s/clawopa", Managed: "/etc/clawopa", TempDir: "/t"},
		settings.DefaultPlaces())
}

func BenchmarkLoad(b *testing.B) {
	options := optionsAt(b.TempDir())
	u := allow(permission.ToLocal)
	for i := range 200 {
		u.Rules = append(u.Rules, permission.RuleValue{ToolName: "Bash", RuleContent: fmt.Sprintf("tool%d:*", i)})
	}
	options.Workspace = b.TempDir()
	_, err := settings.Save(options, u)
	require.NoError(b, err)
	for b.Loop() {
		_, err = settings.Load(options)
	}
	require.NoError(b, err)
}
