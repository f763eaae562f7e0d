//go:build unix

package terminal_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"

	"github.com/clawopa/clawopa/permission"
	"github.com/clawopa/clawopa/prompter/terminal"
)

const askVariable = "CLAWOPA_TEST_ASK"

// TestMain doubles as a program that asks once. SIGUSR1 withdraws its question.
func TestMain(m *testing.M) {
	if os.Getenv(askVariable) == "" {
		os.Exit(m.Run())
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGUSR1)
	defer stop()

	change := permission.Change{Path: "a.go", Before: "old\n", After: "new\n"}
	answer, err := terminal.New(terminal.WithDiffTool("diff", "-u")).Prompt(ctx, permission.Question{
		Call:    permission.Call{Tool: "Edit\x1b]0;title\a"},
		Preview: permission.Preview{Changes: []permission.Change{change}},
	})
	encoded, _ := json.Marshal(answer) //nolint:errchkjson // The output is compared.
	fmt.Println(string(encoded), err)
}

func asker(t *testing.T) (*exec.Cmd, *bytes.Buffer) {
	t.Helper()
	var stdout bytes.Buffer
	command := exec.CommandContext(t.Context(), os.Args[0])
	command.Env = append(os.Environ(), askVariable+"=1", "HOME="+t.TempDir(), "TERM=xterm")
	command.Stdout = &stdout
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}

	return command, &stdout
}

// attach starts command with a controlling terminal that is none of its standard streams.
func attach(t *testing.T, command *exec.Cmd) *os.File {
	t.Helper()
	keyboard, tty, err := pty.Open()
	require.NoError(t, err)
	t.Cleanup(func() { keyboard.Close(); tty.Close() })
	require.NoError(t, pty.Setsize(keyboard, &pty.Winsize{Cols: 80, Rows: 24}))

	command.ExtraFiles = []*os.File{tty}
	command.SysProcAttr.Setctty, command.SysProcAttr.Ctty = true, 3
	require.NoError(t, command.Start())

	return keyboard
}

func readUntil(t *testing.T, screen io.Reader, text string) string {
	t.Helper()
	var seen bytes.Buffer
	for !bytes.HasSuffix(seen.Bytes(), []byte(text)) {
		_, err := io.CopyN(&seen, screen, 1)
		require.NoError(t, err, seen.String())
	}

	return seen.String()
}

func press(t *testing.T, keyboard *os.File, keys string) {
	t.Helper()
	_, err := keyboard.WriteString(keys)
	require.NoError(t, err)
}

func finish(t *testing.T, command *exec.Cmd, keyboard *os.File) {
	t.Helper()
	go func() { _, _ = io.Copy(io.Discard, keyboard) }()
	require.NoError(t, command.Wait())
}

func TestAsksOnTheControllingTerminal(t *testing.T) {
	command, stdout := asker(t)
	scratch := t.TempDir()
	command.Env = append(command.Env, "TMPDIR="+scratch)
	keyboard := attach(t, command)

	assert.NotContains(t, readUntil(t, keyboard, "diff tool"), "\x1b]0;title")
	press(t, keyboard, "d")
	readUntil(t, keyboard, "-old\r\n+new")
	readUntil(t, keyboard, "diff tool")
	press(t, keyboard, "\r")
	finish(t, command, keyboard)

	assert.Equal(t, "{\"approved\":true} <nil>\n", stdout.String())
	left, err := os.ReadDir(scratch)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestWithdrawnQuestionRestoresTheTerminal(t *testing.T) {
	command, stdout := asker(t)
	keyboard := attach(t, command)
	readUntil(t, keyboard, "diff tool")
	raw, err := term.GetState(int(keyboard.Fd()))
	require.NoError(t, err)

	require.NoError(t, command.Process.Signal(syscall.SIGUSR1))
	readUntil(t, keyboard, "\x1b[?1049l") // The alternate screen is left.
	finish(t, command, keyboard)

	assert.Equal(t, "{\"approved\":false} context canceled\n", stdout.String())
	restored, err := term.GetState(int(keyboard.Fd()))
	require.NoError(t, err)
	assert.NotEqual(t, raw, restored)
}

func TestNoTerminal(t *testing.T) {
	command, stdout := asker(t)
	require.NoError(t, command.Run())
	assert.Contains(t, stdout.String(), `{"approved":false} `+terminal.ErrNoTerminal.Error())
}

func TestProcessesTakeTurns(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux is known to lock devices")
	}
	command, stdout := asker(t)
	command.Path, command.Args = "/bin/sh", []string{"sh", "-c", `"$0" & "$0"; wait`, os.Args[0]}
	keyboard := attach(t, command)

	const enterScreen, leaveScreen = "\x1b[?1049h", "\x1b[?1049l"
	for _, key := range []string{"\r", "\x03"} {
		require.Equal(t, 1, strings.Count(readUntil(t, keyboard, "diff tool"), enterScreen))
		press(t, keyboard, key)
		readUntil(t, keyboard, leaveScreen)
	}
	finish(t, command, keyboard)

	assert.Equal(t, "{\"approved\":true} <nil>\n{\"approved\":false} <nil>\n", stdout.String())
}
