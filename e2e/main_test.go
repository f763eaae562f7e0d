//go:build e2e

// Package e2e runs the built binaries with the real agent clients. Start it with `make e2e`.
package e2e

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) {
	if !onlyLoopback() {
		fmt.Fprintln(os.Stderr, "These tests start real agent clients, and must not reach a network. Run `make e2e`.")
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func onlyLoopback() bool {
	interfaces, err := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&net.FlagUp != 0 && i.Flags&net.FlagLoopback == 0 {
			return false
		}
	}

	return err == nil
}

// A machine is a scratch home with a git repository and a copy of the binaries in it.
type machine struct {
	t *testing.T
	// bin has a space and a quote in its name, which every command that names it must survive.
	home, project, bin string
	// env is the whole environment of the programs that are run.
	env []string
}

func newMachine(t *testing.T) *machine {
	t.Helper()
	home := t.TempDir()
	m := &machine{t: t, home: home, project: filepath.Join(home, "project"), bin: filepath.Join(home, "dev's tools")}
	m.env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "TMPDIR=" + t.TempDir()}
	require.NoError(t, os.CopyFS(m.bin, os.DirFS("../bin")))
	require.NoError(t, os.Mkdir(m.project, 0o700))
	m.mustRun("git", "init", "--quiet")

	return m
}

func (m *machine) clawopa() string { return filepath.Join(m.bin, "clawopa") }

// npmProgram returns the path of a program from package.json.
func (m *machine) npmProgram(name string) string {
	path, err := filepath.Abs(filepath.Join("node_modules", ".bin", name))
	require.NoError(m.t, err)

	return path
}

// write writes a file whose name is relative to the home directory.
func (m *machine) write(name, content string) {
	m.t.Helper()
	path := filepath.Join(m.home, name)
	require.NoError(m.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(m.t, os.WriteFile(path, []byte(content), 0o600))
}

// command returns a program that will run in the project, for two minutes at most.
func (m *machine) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(m.t.Context(), 2*time.Minute)
	m.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = m.project, m.env, 5*time.Second

	return cmd
}

// run returns both of a program's streams.
func (m *machine) run(program string, args ...string) (string, error) {
	m.t.Helper()
	var output bytes.Buffer
	cmd := m.command(program, args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	err := cmd.Run()
	m.t.Logf("$ %s %s\n%s", filepath.Base(program), strings.Join(args, " "), &output)

	return output.String(), err
}

func (m *machine) mustRun(program string, args ...string) string {
	m.t.Helper()
	output, err := m.run(program, args...)
	require.NoError(m.t, err)

	return output
}
