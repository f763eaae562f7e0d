package audit_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/audit"
)

const writerLogVariable = "CLAWOPA_TEST_AUDIT_LOG"

// TestMain doubles as a process that appends records and prints the id of each once it is written.
func TestMain(m *testing.M) {
	path := os.Getenv(writerLogVariable)
	if path == "" {
		os.Exit(m.Run())
	}
	log := &audit.Log{Path: path, MaxSize: 64 << 10}
	count, _ := strconv.Atoi(os.Args[2])
	for i := range count {
		id := fmt.Sprintf("%s/%d", os.Args[1], i)
		if err := log.Decided(outcome(id, strings.Repeat("x", i%10*1000))); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		fmt.Println(id)
	}
}

func writer(t *testing.T, log *audit.Log, name, count int) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], strconv.Itoa(name), strconv.Itoa(count))
	cmd.Env = []string{writerLogVariable + "=" + log.Path, "HOME=" + filepath.Dir(log.Path)}
	cmd.Stderr = os.Stderr

	return cmd
}

func TestFiftyProcessesLoseNothing(t *testing.T) {
	const processes, each = 50, 10
	log := newLog(t)
	fill(t, log, 1)
	want := []string{"1"}
	var writers []*exec.Cmd
	for name := range processes {
		cmd := writer(t, log, name, each)
		require.NoError(t, cmd.Start())
		writers = append(writers, cmd)
		for i := range each {
			want = append(want, fmt.Sprintf("%d/%d", name, i))
		}
	}
	assert.Empty(t, verify(t, log).Damage, "while they write")
	for _, cmd := range writers {
		require.NoError(t, cmd.Wait())
	}

	assert.ElementsMatch(t, want, callIDs(t, log))
	assert.Empty(t, verify(t, log).Damage)
	assert.FileExists(t, rotated(log, 10))
}

func TestKilledWritersLoseNoConfirmedRecord(t *testing.T) {
	log := newLog(t)
	var confirmed []string
	for round := range 25 {
		cmd := writer(t, log, round, 1_000_000)
		stdout, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		for lines, first := bufio.NewScanner(stdout), true; lines.Scan(); first = false {
			confirmed = append(confirmed, lines.Text())
			if first {
				time.Sleep(time.Duration(round) * 100 * time.Microsecond) // Varies where the kill lands.
				require.NoError(t, cmd.Process.Kill())
			}
		}
		require.Error(t, cmd.Wait())
		require.Empty(t, verify(t, log).Damage)
	}

	assert.GreaterOrEqual(t, len(confirmed), 25)
	assert.Subset(t, callIDs(t, log), confirmed)
}
