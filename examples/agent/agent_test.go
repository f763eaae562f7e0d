package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa"
	"github.com/clawopa/clawopa/permission"
	"github.com/clawopa/clawopa/prompter"
)

type use struct{ tool, input string }

type result struct {
	IsError bool `json:"is_error"`
	Content []struct{ Text string }
}

// A model makes its calls one a turn, and notes what it is offered and told.
type model struct {
	calls   []use
	offered []string
	results []result
	turn    int
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Tools    []struct{ Name string }
		Messages []struct{ Content []result }
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)

		return
	}
	if m.turn == 0 {
		for _, tool := range request.Tools {
			m.offered = append(m.offered, tool.Name)
		}
	} else {
		m.results = append(m.results, request.Messages[len(request.Messages)-1].Content...)
	}

	block := `{"type":"text","text":"Done.\u001b[2J"}`
	if m.turn < len(m.calls) {
		block = fmt.Sprintf(`{"type":"tool_use","id":"call_%d","name":%q,"input":%s}`, m.turn, m.calls[m.turn].tool, m.calls[m.turn].input)
	}
	m.turn++
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, `{"type":"message","role":"assistant","content":[%s]}`, block)
}

// play runs the agent in a new workspace, for which WS stands in the calls. A person types the answers.
func play(t *testing.T, session permission.Session, answers string, calls ...use) (m *model, workspace string) {
	t.Setenv("HOME", t.TempDir())
	session.Workspace = t.TempDir()
	for i := range calls {
		calls[i].input = strings.ReplaceAll(calls[i].input, "WS", session.Workspace)
	}
	m = &model{calls: calls}
	server := httptest.NewServer(m)
	defer server.Close()
	engine, err := clawopa.New(t.Context(), clawopa.WithDefaults(session))
	require.NoError(t, err)

	var out strings.Builder
	// Unlike NewClient, a lone service takes no address or key from the environment.
	client := anthropic.Client{Messages: anthropic.NewMessageService(option.WithBaseURL(server.URL), option.WithAPIKey("test"))}
	a := agent{
		client: client, model: "scripted", workspace: session.Workspace, out: &out,
		gate: engine.Gate(permission.Session{}, prompter.Plain(strings.NewReader(answers), &out)),
	}
	require.NoError(t, a.work(t.Context(), "Tidy up."))
	assert.Contains(t, out.String(), "Done.")
	assert.NotContains(t, out.String(), "\x1b")
	require.Len(t, m.results, len(calls))

	return m, session.Workspace
}

func (r result) String() string { return fmt.Sprintf("failed=%t %v", r.IsError, r.Content) }

func TestAllowedCallsRunAndDenialsGoBack(t *testing.T) {
	m, workspace := play(t, permission.Session{Rules: permission.Rules{Deny: []string{"Bash(touch:*)"}}}, "",
		use{"write_file", `{"path":"WS/notes.txt","content":"hello"}`},
		use{"bash", `{"command":"tr a-z A-Z < notes.txt"}`},
		use{"read_file", `{"path":"WS/notes.txt"}`},
		use{"bash", `{"command":"sh -c 'touch marker'"}`},
	)
	assert.Equal(t, []string{"bash", "read_file", "write_file"}, m.offered)
	assert.Equal(t, "failed=false [{HELLO}]", m.results[1].String())
	assert.Equal(t, "failed=false [{hello}]", m.results[2].String())
	assert.Regexp(t, `^failed=true .*Bash\(touch:\*\)`, m.results[3].String())
	assert.NoFileExists(t, filepath.Join(workspace, "marker"))
}

func TestAPersonResolvesAnAsk(t *testing.T) {
	m, workspace := play(t, permission.Session{Mode: permission.ModeDefault}, "n\ny\n",
		use{"write_file", `{"path":"WS/refused.txt","content":""}`},
		use{"write_file", `{"path":"WS/approved.txt","content":""}`},
	)
	assert.Regexp(t, "^failed=true .*a person refused it", m.results[0].String())
	assert.NoFileExists(t, filepath.Join(workspace, "refused.txt"))
	assert.FileExists(t, filepath.Join(workspace, "approved.txt"))
}

func TestAFilteredToolIsNeitherOfferedNorRun(t *testing.T) {
	m, workspace := play(t, permission.Session{Mode: permission.ModeReadOnly}, "", use{"write_file", `{"path":"WS/a.txt","content":""}`})
	assert.Equal(t, []string{"read_file"}, m.offered)
	assert.Regexp(t, "^failed=true .*read-only", m.results[0].String())
	entries, err := os.ReadDir(workspace)
	require.NoError(t, err)
	assert.Empty(t, entries)
}

func TestOnlyWhatWasJudgedIsRun(t *testing.T) {
	m, _ := play(t, permission.Session{Mode: permission.ModeBypassPermissions}, "",
		use{"bash", `{"command":"ls","cwd":"docs"}`},
		use{"read_file", `{"path":"~/notes.txt"}`},
	)
	assert.Regexp(t, `^failed=true .*unknown field "cwd"`, m.results[0].String())
	assert.Regexp(t, "^failed=true .*must be absolute", m.results[1].String())
}
