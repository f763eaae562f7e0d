package settings_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/settings"
	"github.com/clawopa/clawopa/internal/settings/trust"
	"github.com/clawopa/clawopa/permission"
)

const saverArgument = "saver"

// As "saver ROOT NAME COUNT", the test binary saves rules and prints each once it is saved.
func TestMain(m *testing.M) {
	if len(os.Args) != 5 || os.Args[1] != saverArgument {
		os.Exit(m.Run())
	}
	count, _ := strconv.Atoi(os.Args[4])
	for i := range count {
		rule := fmt.Sprintf("Bash(%s-%d)", os.Args[3], i)
		if _, err := settings.Save(optionsAt(os.Args[2]), allow(permission.ToLocal, rule)); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		fmt.Println(rule)
	}
}

func (m *machine) saver(name string, count int) *exec.Cmd {
	cmd := exec.CommandContext(m.t.Context(), os.Args[0], saverArgument, m.root, name, strconv.Itoa(count))
	cmd.Stderr = os.Stderr

	return cmd
}

func TestFiftyProcessesLoseNothing(t *testing.T) {
	const processes, each = 50, 2
	m := newMachine(t, files{project: `{"permissions": {"allow": ["P"]}}`}).trust()
	want, done := []string{"project allow P"}, make(chan error)
	for i := range processes {
		cmd := m.saver(fmt.Sprint("p", i), each)
		require.NoError(t, cmd.Start())
		go func() { done <- cmd.Wait() }()
		for j := range each {
			want = append(want, fmt.Sprintf("local allow Bash(p%d-%d)", i, j))
		}
	}
	for running := processes; running > 0; {
		select {
		case err := <-done:
			require.NoError(t, err)
			running--
		case <-time.After(5 * time.Millisecond):
			require.Equal(t, trust.Trusted, m.load().Trust, "a reader saw trust lapse during a save")
		}
	}
	assert.ElementsMatch(t, want, m.rules())
}

func TestAKilledSaveLeavesTheSettingsWhole(t *testing.T) {
	m := newMachine(t, files{project: `{"permissions": {"allow": ["P"]}}`, local: "// Mine.\n{}"}).trust()
	var saved []string
	for round := range 30 {
		cmd := m.saver(fmt.Sprint("r", round), 1000)
		out, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		lines := bufio.NewScanner(out)
		require.True(t, lines.Scan(), "the lock of a killed process is free")
		time.Sleep(time.Duration(round) * 200 * time.Microsecond)
		require.NoError(t, cmd.Process.Kill())
		for more := true; more; more = lines.Scan() {
			saved = append(saved, "local allow "+lines.Text())
		}
		require.Error(t, cmd.Wait())

		require.Equal(t, trust.Trusted, m.load().Trust)
		require.Subset(t, m.rules(), saved)
	}
	assert.Contains(t, m.read(local), "// Mine.\n")

	m.save(allow(permission.ToLocal, "Last"))
	entries, err := os.ReadDir(m.path("app/.clawopa"))
	require.NoError(t, err)
	assert.Len(t, entries, 2, "the next save clears what killed ones left")
}
