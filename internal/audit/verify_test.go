package audit_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/audit"
)

func verify(t *testing.T, log *audit.Log) audit.Report {
	t.Helper()
	report, err := audit.Verify(log.Path)
	require.NoError(t, err)

	return report
}

func rotated(log *audit.Log, number int) string {
	return fmt.Sprintf("%s.%06d.jsonl", strings.TrimSuffix(log.Path, ".jsonl"), number)
}

func TestTamperingIsReported(t *testing.T) {
	edit := func(lines []string) []string {
		lines[2] = strings.Replace(lines[2], "allow", "deny", 1)

		return lines
	}
	for _, c := range []struct {
		tamper  func(lines []string) []string
		line    int
		problem string
	}{
		{edit, 3, "record 3 was edited"},
		{func(l []string) []string { return slices.Delete(l, 2, 3) }, 3, "record 3 is missing"},
		{func(l []string) []string { return l[2:] }, 1, "records 1 to 2 are missing"},
		{func(l []string) []string { return slices.Insert(l, 2, l[1]) }, 3, "record 2 is out of order: expected record 3"},
		{func(l []string) []string { return slices.Insert(l, 2, "\n") }, 3, "not an audit record"},
		{func(l []string) []string { return append(l, "junk\n") }, 6, "not an audit record"},
		{func(l []string) []string {
			hashed, _, _ := strings.Cut(edit(l)[2], `,"hash":`)
			l[2] = fmt.Sprintf("%s,\"hash\":\"%x\"}\n", hashed, sha256.Sum256([]byte(hashed)))

			return l
		}, 4, "record 4 does not follow the one before it, which was replaced"},
	} {
		log := newLog(t)
		fill(t, log, 5)
		lines := c.tamper(slices.Collect(strings.Lines(contentOf(t, log.Path))))
		require.NoError(t, os.WriteFile(log.Path, []byte(strings.Join(lines, "")), 0o600))
		fill(t, log, 1) // Damage neither stops writers nor is covered up by them.

		assert.Equal(t, []*audit.Damage{{File: log.Path, Line: c.line, Problem: c.problem}}, verify(t, log).Damage)
	}
}

func TestTheChainRunsAcrossRotations(t *testing.T) {
	log := newLog(t)
	log.MaxSize = 1 // One record a file.
	fill(t, log, 5)
	assert.Equal(t, []string{"1", "2", "3", "4", "5"}, callIDs(t, log))
	assert.Empty(t, verify(t, log).Damage)

	require.NoError(t, os.Remove(rotated(log, 1)))
	report := verify(t, log)
	assert.Empty(t, report.Damage, "the oldest file may be deleted")
	assert.EqualValues(t, 2, report.First)

	require.NoError(t, os.Remove(rotated(log, 3)))
	assert.Equal(t, []*audit.Damage{{File: rotated(log, 4), Line: 1, Problem: "record 3 is missing"}}, verify(t, log).Damage)
}

func TestAWriterThatDiesJustAfterRotating(t *testing.T) {
	log := newLog(t)
	fill(t, log, 2)
	require.NoError(t, os.Rename(log.Path, rotated(log, 1)))
	assert.Equal(t, []string{"1", "2"}, callIDs(t, log))

	fill(t, log, 1)

	report := verify(t, log)
	assert.Empty(t, report.Damage)
	assert.EqualValues(t, 3, report.Records)
}

func TestALineTornAtAnyByte(t *testing.T) {
	log := newLog(t)
	fill(t, log, 2)
	whole := contentOf(t, log.Path)
	for size := strings.Index(whole, "\n") + 2; size < len(whole); size++ {
		require.NoError(t, os.WriteFile(log.Path, []byte(whole[:size]), 0o600))
		report := verify(t, log)
		require.True(t, report.Torn)
		require.Empty(t, report.Damage)

		require.NoError(t, log.Decided(outcome("next", "ls")))

		want := []string{"1", "next"}
		if size == len(whole)-1 { // Only the newline was lost.
			want = []string{"1", "2", "next"}
		}
		require.Equal(t, want, callIDs(t, log))
		require.Empty(t, verify(t, log).Damage)
	}
}

func TestForeignTextIsNeverDropped(t *testing.T) {
	log := newLog(t)
	fill(t, log, 1)
	require.NoError(t, os.WriteFile(log.Path, []byte("my notes"), 0o600))

	fill(t, log, 1)

	assert.True(t, strings.HasPrefix(contentOf(t, log.Path), "my notes\n{"))
}
