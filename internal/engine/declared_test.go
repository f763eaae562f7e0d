package engine_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/engine"
	"github.com/clawopa/clawopa/internal/settings"
	"github.com/clawopa/clawopa/permission"
)

const declaringSettings = `{
  "permissions": {
    "allow": ["mcp__fs", "Bash(make)"],
    "deny": ["Read(./data/private/**)", "Read(./café/**)", "Read(~/diary.txt)", "Edit(./live/*.yaml)", "Edit(./pinned.txt)",
             "Bash(git push:*)", "WebFetch(domain:evil.example)"]
  },
  "clawopa": {"tools": {
    "mcp__fs__read*": {"read": ["path", "paths"]},
    "mcp__fs__list": {"list": ["path"]},
    "mcp__fs__write": {"write": ["path"]},
    "mcp__fs__remove": {"delete": ["path"]},
    "mcp__fs__move": {"read": ["source"], "delete": ["source"], "write": ["destination"]},
    "mcp__fs__run": {"command": ["line"], "url": ["link"]},
    "mcp__other__*": {"read": ["path"]},
    "WebSearch": {"read": ["query"]},
    "Bash": {"command": ["description"]}
  }}
}`

// declaringEngine also returns what puts the workspace for WS and the home for HOME.
func declaringEngine(t *testing.T) (*engine.Engine, func(string) string) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	home, workspace := filepath.Join(root, "home"), filepath.Join(root, "home", "app")
	for _, name := range []string{"notes.txt", "pinned.txt", "data/private/key.txt", "café/menu.txt", "draft/a.yaml", "docs/a/b.md", "../diary.txt"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(workspace, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(workspace, name), nil, 0o600))
	}
	for link, target := range map[string]string{"pin": "pinned.txt", "deep": "docs/a", "key": "data/private/key.txt"} {
		require.NoError(t, os.Symlink(target, filepath.Join(workspace, link)))
	}
	file := filepath.Join(root, "settings.json")
	require.NoError(t, os.WriteFile(file, []byte(declaringSettings), 0o600))
	e, err := engine.New(engine.Config{Settings: settings.Options{Workspace: workspace, Places: settings.Places{Home: home}, Files: []string{file}}})
	require.NoError(t, err)

	return e, strings.NewReplacer("WS", workspace, "HOME", home).Replace
}

func TestDeclaredArguments(t *testing.T) {
	e, expand := declaringEngine(t)
	for _, test := range []struct{ tool, input, want string }{
		{"mcp__fs__read", `{"path":"WS/notes.txt"}`, "allow"},
		{"mcp__fs__read", `{"path":"WS/data/private/key.txt"}`, "deny rule_deny"},
		{"MCP__FS__READ", `{"Path":"WS/key"}`, "deny rule_deny"},
		{"mcp__fs__read", `{"path":"WS/deep/../key"}`, "deny rule_deny"},
		{"mcp__fs__read", `{"path":"WS/cafe\u0301/menu.txt"}`, "deny rule_deny"},
		{"mcp__fs__read", `{"path":"~/diary.txt"}`, "deny rule_deny"},
		{"mcp__fs__read", `{"path":"WS/.env"}`, "ask"},
		{"mcp__fs__read", `{"path":"data/private/key.txt"}`, "deny rule_deny"},
		{"mcp__fs__read", `{"path":"private/key.txt"}`, "ask unresolved"},
		{"mcp__fs__list", `{"path":""}`, "ask unresolved"},
		{"mcp__fs__read", `{"path":"WS/data"}`, "deny rule_deny"},
		{"mcp__fs__read", `{"path":"WS/docs"}`, "allow"},
		{"mcp__fs__list", `{"path":"WS"}`, "allow"},
		{"mcp__fs__read_many", `{"paths":["WS/notes.txt","WS/key"]}`, "deny rule_deny"},
		{"mcp__fs__read_many", `{"paths":[["WS/key"]]}`, "deny invalid_request"},
		{"mcp__fs__write", `{"path":"WS/new/file.txt"}`, "allow"},
		{"mcp__fs__write", `{"path":"WS/pin"}`, "deny rule_deny"},
		{"mcp__fs__remove", `{"path":"WS/pin"}`, "deny rule_deny"},
		{"mcp__fs__move", `{"source":"WS/docs","destination":"WS/manual"}`, "allow"},
		{"mcp__fs__move", `{"source":"WS/data","destination":"WS/open"}`, "deny rule_deny"},
		{"mcp__fs__move", `{"source":"WS/draft","destination":"WS/live"}`, "deny rule_deny"},
		{"mcp__fs__run", `{"line":"ls && git push"}`, "deny rule_deny"},
		{"mcp__fs__run", `{"line":"ls","link":"https://evil.example/"}`, "deny rule_deny"},
		// A declaration never loosens.
		{"mcp__other__read", `{"path":"WS/notes.txt"}`, "ask"},
		{"WebSearch", `{"query":"WS/notes.txt"}`, "ask"},
		{"Bash", `{"command":"npm publish","description":"make"}`, "ask"},
	} {
		call := permission.Call{Tool: test.tool, Input: json.RawMessage(expand(test.input))}
		decision := e.Evaluate(t.Context(), engine.Query{Request: permission.Request{Call: call}}).Decision
		assert.Regexp(t, "^"+test.want, decision.Verdict.String()+" "+decision.Code, "%s %s: %s", test.tool, test.input, decision.Reason)
	}
}

func TestAnchor(t *testing.T) {
	e, expand := declaringEngine(t)
	for input, want := range map[string]string{
		`{"path":"a/../b","note":"<c>"}`:       `{"note":"<c>","path":"WS/b"}`,
		`{"paths":[".","~","~//d","/e","~f"]}`: `{"paths":["WS","HOME","HOME/d","/e","WS/~f"]}`,
		`{"paths":null,"PATH":"a"}`:            `{"PATH":"WS/a","paths":null}`,
		`{"path": "/a", "head": 1.0}`:          `{"path": "/a", "head": 1.0}`,
		`{"path":"","paths":7}`:                `{"path":"","paths":7}`,
		`[]`:                                   `[]`,
	} {
		call := permission.Call{Tool: "mcp__fs__read", Input: json.RawMessage(input)}
		assert.Equal(t, expand(want), string(e.Anchor(permission.Request{Call: call})))
	}
}
