package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/clawopa/clawopa/permission"
)

// A diffTool opens copies of a question's changes in another program.
type diffTool struct {
	argv    []string
	changes []permission.Change
	stderr  io.Writer
	// directory lasts as long as the question: graphical tools return before they read it.
	directory string
}

type diffToolFailed struct{ err error }

func (d *diffTool) available() bool { return len(d.argv) > 0 && len(d.changes) > 0 }

func (d *diffTool) open(ctx context.Context) (tea.Cmd, error) {
	var runs []tea.Cmd
	for i, change := range d.changes {
		name := strconv.Itoa(i+1) + extension(change.Path)
		before, err := d.write("before-"+name, change.Before)
		if err != nil {
			return nil, err
		}
		after, err := d.write("after-"+name, change.After)
		if err != nil {
			return nil, err
		}
		command := exec.CommandContext(ctx, d.argv[0], slices.Concat(d.argv[1:], []string{before, after})...)
		command.Stderr = d.stderr
		runs = append(runs, tea.ExecProcess(command, diffToolEnded))
	}

	return tea.Sequence(runs...), nil
}

func diffToolEnded(err error) tea.Msg {
	// Status 1 is how diff tools say that files differ.
	if exit, ok := errors.AsType[*exec.ExitError](err); err == nil || ok && exit.ExitCode() == 1 {
		return nil
	}

	return diffToolFailed{err}
}

// extension is all that is kept of the agent's path, for the tool's colouring.
func extension(path string) string {
	name := strings.TrimPrefix(filepath.Ext(path), ".")
	if name == "" || len(name) > 16 || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return ".txt"
	}

	return "." + name
}

func (d *diffTool) write(name, content string) (string, error) {
	if d.directory == "" {
		directory, err := os.MkdirTemp("", "clawopa-diff-")
		if err != nil {
			return "", err
		}
		d.directory = directory
	}
	path := filepath.Join(d.directory, name)

	return path, os.WriteFile(path, []byte(content), 0o600)
}

func (d *diffTool) removeFiles() {
	if d.directory != "" {
		_ = os.RemoveAll(d.directory)
	}
}
