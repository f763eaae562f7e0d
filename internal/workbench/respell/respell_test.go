package respell_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/workbench/respell"
	"github.com/clawopa/clawopa/permission"
)

// ran has Bash run a script, and returns the distinct arguments that the stub program "probe" was given.
func ran(t *testing.T, script string) []string {
	t.Helper()
	dir := t.TempDir()
	log := filepath.Join(dir, "log")
	for name, body := range map[string]string{"probe": `printf '%s\n' "$(printf '[%s]' "$@")" >> "$LOG"`, "git": "", "log": ""} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+body), 0o755))
	}
	require.NoError(t, os.Truncate(log, 0))
	bash := exec.CommandContext(t.Context(), "bash", "-c", script+"\nwait")
	bash.Dir, bash.Env = dir, []string{"PATH=" + dir + ":" + os.Getenv("PATH"), "HOME=" + dir, "LOG=" + log}
	output, err := bash.CombinedOutput()
	require.NoError(t, err, "%s\n%s", script, output)
	text, err := os.ReadFile(log)
	require.NoError(t, err)

	return slices.Compact(slices.Sorted(strings.Lines(string(text))))
}

var commands = []string{
	`probe -rf "a b" 'it'\''s'`,
	`X=1 probe a | probe b && cd . # done`,
	"probe <<EOF\ntext\nEOF\n",
	`f() { probe "$(probe inner)" {a,b}; }; f;`,
}

func TestFormsAgreeWithBash(t *testing.T) {
	for _, program := range []string{"bash", "timeout"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
	for _, command := range commands {
		want, forms := ran(t, command), respell.Spellings(command)
		require.NotEmpty(t, want)
		assert.Greater(t, len(forms), 15, command)
		for _, form := range forms {
			// These would not find the stub.
			if !slices.Contains([]string{"sudo", "absolute path", "bash -lc"}, form.Name) {
				assert.Equal(t, want, ran(t, form.Command), form.Command)
			}
		}
		for _, form := range respell.Mentions(command) {
			assert.Empty(t, ran(t, form.Command), form.Command)
		}
	}
}

func TestBadSyntaxHasNoForms(t *testing.T) {
	assert.Empty(t, respell.Spellings("probe ("))
}

func TestAFlagMovesWithItsValue(t *testing.T) {
	actions := []permission.Action{&permission.ExecAction{Options: map[string][]string{"-n": {"prod"}}}}
	assert.Equal(t, []respell.Form{
		{Name: "flags last", Command: "kubectl delete web -n prod"},
		{Name: "flags after the subcommand", Command: "kubectl delete -n prod web"},
	}, respell.Rearrangements("kubectl -n prod delete web", actions))
}
