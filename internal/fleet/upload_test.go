package fleet_test

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/open-policy-agent/opa/v1/plugins/logs"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/audit"
)

const uploading = `"audit": {"max_size": 4000}, "fleet": {"decision_logs": {"url": "http://SERVER/logs"}}`

func (l *laptop) logged() (ids []string) {
	for record, err := range audit.Read(l.path("state/audit.jsonl")) {
		require.NoError(l, err)
		ids = append(ids, record.ID)
	}

	return ids
}

// arrived reads each event as OPA's own type.
func (l *laptop) arrived() (ids []string) {
	for _, text := range l.server.Seen().Events {
		var event logs.EventV1
		require.NoError(l, json.Unmarshal(text, &event))
		require.Equal(l, "clawopa", event.Labels["app"])
		require.False(l, event.Timestamp.IsZero())
		ids = append(ids, event.DecisionID)
	}

	return ids
}

func (l *laptop) work(calls int) {
	for range calls {
		l.decide("ls")
	}
}

func TestEachRecordIsUploadedOnceAcrossRotations(t *testing.T) {
	l := newLaptop(t, uploading)
	l.settings("user", `"audit": {"enabled": false, "path": "elsewhere.jsonl"}`)
	assert.Empty(t, l.sync().Error, "there is no log yet")
	for _, calls := range []int{1, 0, 2, 3, 7, 1, 300} {
		l.work(calls)
		status := l.sync()
		require.Empty(t, status.Error)
		assert.Equal(t, calls, status.Uploaded)
	}
	assert.Equal(t, l.logged(), l.arrived())
}

func TestNoRecordIsLostToAFailure(t *testing.T) {
	l := newLaptop(t, uploading)
	for _, status := range []int{http.StatusInternalServerError, http.StatusUnauthorized, http.StatusFound} {
		l.work(2)
		l.server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
			if r.Method == http.MethodPost {
				w.Header().Set("Location", "/sign-in")
				w.WriteHeader(status)
			}

			return true
		})
		assert.Contains(t, l.sync().Error, http.StatusText(status))
	}
	l.server.Intercept(nil)
	assert.Equal(t, 6, l.sync().Uploaded)
	assert.Equal(t, l.logged(), l.arrived())
}

func TestANewLogIsUploadedFromItsStart(t *testing.T) {
	l := newLaptop(t, uploading)
	l.work(3)
	l.sync()
	files, err := filepath.Glob(l.path("state/audit*.jsonl"))
	require.NoError(t, err)
	for _, name := range files {
		require.NoError(t, os.Remove(name))
	}
	l.work(5)
	l.sync()
	assert.Equal(t, l.logged(), l.arrived()[3:])
}

func TestAHugeRecordDoesNotHoldBackTheRest(t *testing.T) {
	l := newLaptop(t, uploading)
	l.server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.ContentLength > 4000 {
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		}

		return r.ContentLength > 4000
	})
	var noise strings.Builder
	for range 500 {
		noise.WriteString(uuid.NewString())
	}
	l.work(2)
	l.decide("echo " + noise.String())
	l.work(2)

	require.Empty(t, l.sync().Error)
	assert.Equal(t, l.logged(), l.arrived())
	for i, event := range l.server.Seen().Events {
		assert.Equal(t, i == 2, strings.Contains(string(event), `"abridged":true`))
	}
}
