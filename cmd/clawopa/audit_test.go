package main

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/audit"
	"github.com/clawopa/clawopa/permission"
)

// sampleAuditLog writes four records to the default log of a scratch home.
func sampleAuditLog(t *testing.T) *audit.Log {
	t.Helper()
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	path, err := audit.DefaultPath()
	require.NoError(t, err)
	log, session, allow := &audit.Log{Path: path}, permission.Session{ID: "s1"}, permission.Allow

	require.NoError(t, log.Decided(audit.Outcome{
		Request:  permission.Request{Call: permission.Bash("ls\x1b[2K\nrm x"), Session: session},
		Decision: permission.Decision{Code: "rule_deny"},
	}))
	require.NoError(t, log.Decided(audit.Outcome{
		Request:    permission.Request{Call: permission.Call{ID: "call_2", Tool: "Read", Input: []byte(`{"path":"b"}`)}},
		Decision:   permission.Decision{Verdict: allow, Code: "approved", UpdatedInput: []byte(`{"path":"b"}`)},
		ResolvedBy: audit.ByPerson, UserModified: true, OriginalInput: []byte(`{"path":"a"}`),
	}))
	require.NoError(t, log.Filtered(session, "WebFetch", permission.Decision{Code: "tool_denied"}))
	require.NoError(t, log.Changed(session, audit.Change{Updates: []permission.Update{{
		Type: permission.AddRules, Behavior: &allow, Destination: permission.ToLocal,
		Rules: []permission.RuleValue{{ToolName: "Bash", RuleContent: "make:*"}},
	}}}))

	return log
}

func executeAudit(ctx context.Context, args string) (stdout, stderr string, err error) {
	var out, diagnostics bytes.Buffer
	cmd := auditCommand()
	cmd.SilenceUsage, cmd.SilenceErrors = true, true
	cmd.SetArgs(strings.Fields(args))
	cmd.SetOut(&out)
	cmd.SetErr(&diagnostics)
	err = cmd.ExecuteContext(ctx)

	return out.String(), diagnostics.String(), err
}

func TestAuditList(t *testing.T) {
	sampleAuditLog(t)
	const (
		denied   = `deny      rule        rule_deny  Bash  ls\x1b[2K\nrm x` + "\n"
		approved = `allow     person      approved,user_modified  Read  {"path":"a"}  changed to  {"path":"b"}` + "\n"
		filtered = "filtered              tool_denied  WebFetch\n"
		changed  = "settings              addRules allow Bash(make:*) in localSettings\n"
	)
	timeAndID := regexp.MustCompile(`(?m)^[-0-9]{10} [:0-9]{8}  [0-9a-f]{8}  `)
	for flags, want := range map[string]string{
		"":                             denied + approved + filtered + changed,
		"--decision deny":              denied,
		"--resolved-by person":         approved,
		"--id call_2":                  approved,
		"--event settings_changed":     changed,
		"--tool webfetch":              filtered,
		"--code rule_deny":             denied,
		"--session s1 --last 2":        filtered + changed,
		"--since 24h --tool Bash":      denied,
		"--until 2001-01-01":           "",
		"--since 2999-01-01T00:00:00Z": "",
	} {
		stdout, _, err := executeAudit(t.Context(), "list "+flags)
		require.NoError(t, err)
		assert.Equal(t, want, timeAndID.ReplaceAllString(stdout, ""), flags)
	}
}

func TestAuditListJSONCanBeReplayed(t *testing.T) {
	sampleAuditLog(t)

	stdout, _, err := executeAudit(t.Context(), "list -o json --decision deny")

	require.NoError(t, err)
	var record struct{ Input permission.Request }
	require.NoError(t, json.Unmarshal([]byte(stdout), &record))
	assert.Equal(t, permission.Bash("ls\x1b[2K\nrm x"), record.Input.Call)
}

func TestAuditRejectsWhatItDoesNotKnow(t *testing.T) {
	sampleAuditLog(t)
	for args, want := range map[string]string{
		"list -o yaml":          "use one of text, json",
		"list --decision maybe": "use one of allow, ask, deny",
		"list --since lately":   "use an age",
		"list absent.jsonl":     "absent.jsonl",
		"check":                 "unknown command",
	} {
		_, _, err := executeAudit(t.Context(), args)
		assert.ErrorContains(t, err, want)
	}
}

func TestAuditSummary(t *testing.T) {
	sampleAuditLog(t)

	stdout, _, err := executeAudit(t.Context(), "summary")
	require.NoError(t, err)
	assert.Contains(t, stdout, "Events\n       2  decision\n       1  settings_changed\n       1  tool_filtered\n")

	stdout, _, err = executeAudit(t.Context(), "summary -o json")
	require.NoError(t, err)
	var summary auditSummary
	require.NoError(t, json.Unmarshal([]byte(stdout), &summary))
	assert.Equal(t, 4, summary.Records)
	assert.Equal(t, auditCounts{"allow": 1, "deny": 1}, summary.Decisions)
}

func TestAuditFollow(t *testing.T) {
	for args, lines := range map[string]int{"follow": 1, "follow --since 1999-01-01": 5} {
		log := sampleAuditLog(t)
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
			defer cancel()
			time.AfterFunc(1100*time.Millisecond, func() {
				assert.NoError(t, log.Changed(permission.Session{}, audit.Change{Note: "trusted the workspace"}))
			})

			stdout, _, err := executeAudit(ctx, args)

			require.NoError(t, err)
			assert.Equal(t, lines, strings.Count(stdout, "\n"))
			assert.Contains(t, stdout, "trusted the workspace")
		})
	}
}

func TestAuditVerify(t *testing.T) {
	log := sampleAuditLog(t)
	stdout, _, err := executeAudit(t.Context(), "verify")
	require.NoError(t, err)
	assert.Regexp(t, `^The chain is intact.\nRecords: 4\nHead: [0-9a-f]{64}\n$`, stdout)

	content, err := os.ReadFile(log.Path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(log.Path, bytes.Replace(content, []byte(`"person"`), []byte("x"), 1), 0o600))

	stdout, _, err = executeAudit(t.Context(), "verify")
	require.ErrorContains(t, err, "fails verification")
	assert.Equal(t, log.Path+":2: record 2 was edited\n", stdout)

	stdout, stderr, err := executeAudit(t.Context(), "list")
	require.NoError(t, err)
	assert.Equal(t, 3, strings.Count(stdout, "\n"))
	assert.Equal(t, "skipped "+log.Path+":2: not an audit record\n", stderr)
}
