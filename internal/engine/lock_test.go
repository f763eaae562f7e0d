package engine_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/engine"
	"github.com/clawopa/clawopa/internal/settings"
	"github.com/clawopa/clawopa/permission"
)

func TestNoUpdateIsSuggestedUnderTheLock(t *testing.T) {
	for text, suggested := range map[string]int{`{}`: 1, `{"allowManagedPermissionRulesOnly": true}`: 0} {
		managed := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(managed, "settings.json"), []byte(text), 0o600))
		decider, err := engine.New(engine.Config{Settings: settings.Options{
			Places: settings.Places{Managed: managed}, Workspace: t.TempDir(), Standard: true,
		}})
		require.NoError(t, err)

		decision := decider.Evaluate(t.Context(), engine.Query{Request: permission.Request{Call: permission.Bash("make")}}).Decision
		assert.Equal(t, permission.Ask, decision.Verdict)
		assert.Len(t, decision.Suggestions, suggested)
	}
}
