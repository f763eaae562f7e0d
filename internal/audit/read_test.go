package audit_test

import (
	"context"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/audit"
)

func TestReadGoesOnPastDamage(t *testing.T) {
	log := newLog(t)
	require.NoError(t, log.Decided(outcome("long", strings.Repeat("x", 1<<20))))
	junk := "junk\n" + `{"version":1,"event":"decision"}` + "\n" + `{"version":2}` + "\n"
	require.NoError(t, os.WriteFile(log.Path, []byte(junk+contentOf(t, log.Path)), 0o600))

	var seen []string
	for record, err := range audit.Read(log.Path) {
		if err != nil {
			seen = append(seen, strings.TrimPrefix(err.Error(), log.Path))
		} else {
			seen = append(seen, record.CallID)
		}
	}

	assert.Equal(t, []string{
		":1: not an audit record", ":2: not an audit record", ":3: format version 2 needs a newer clawopa", "long",
	}, seen)
}

func TestAMissingLogIsAnError(t *testing.T) {
	_, err := audit.Verify(newLog(t).Path)
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestRotationDuringAReadLosesNothing(t *testing.T) {
	log := newLog(t)
	log.MaxSize = 1
	fill(t, log, 3)

	var seen []string
	for record, err := range audit.Read(log.Path) {
		require.NoError(t, err)
		seen = append(seen, record.CallID)
		require.NoError(t, log.Decided(outcome("later", "ls")))
	}

	assert.Equal(t, []string{"1", "2", "3"}, seen)
}

func TestFollowSeesEachRecordOnceAcrossRotations(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := newLog(t)
		log.MaxSize = 2000
		ctx, cancel := context.WithCancel(t.Context())
		var seen []string
		go func() {
			for record, err := range audit.Follow(ctx, log.Path, true) {
				assert.NoError(t, err)
				seen = append(seen, record.CallID)
			}
		}()
		for _, burst := range []int{1, 1, 10, 0, 2} {
			synctest.Wait()
			fill(t, log, burst)
			time.Sleep(1100 * time.Millisecond)
		}
		cancel()
		synctest.Wait()

		assert.FileExists(t, rotated(log, 2))
		assert.Equal(t, callIDs(t, log), seen)
	})
}
