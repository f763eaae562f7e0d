// Package terminal asks the person at the controlling terminal, which leaves
// standard input and output free for pipes.
package terminal

import (
	"context"
	"errors"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/clawopa/clawopa/internal/prompter"
	"github.com/clawopa/clawopa/permission"
)

// ErrNoTerminal means that the process has no controlling terminal.
var ErrNoTerminal = errors.New("there is no terminal to ask on: run in one, or use a remote prompter")

// An Option configures the prompter.
type Option func(*terminal)

// WithDiffTool lets the key d open an edit in a program, such as "code",
// "--diff". The paths of the old and the new content follow args.
func WithDiffTool(program string, args ...string) Option {
	return func(t *terminal) { t.diffTool = append([]string{program}, args...) }
}

// New returns the prompter. It touches the terminal only while it asks, and
// asks one question at a time.
func New(options ...Option) permission.Prompter {
	var t terminal
	for _, option := range options {
		option(&t)
	}

	return t
}

type terminal struct{ diffTool []string }

// turn is global because a process has one controlling terminal.
var turn = prompter.NewTurn()

func (t terminal) Prompt(ctx context.Context, question permission.Question) (permission.Answer, error) {
	if err := turn.Take(ctx); err != nil {
		return permission.Answer{}, err
	}
	defer turn.Release()

	in, out, err := tea.OpenTTY()
	if err != nil {
		return permission.Answer{}, fmt.Errorf("%w (%w)", ErrNoTerminal, err)
	}
	defer in.Close()
	defer out.Close()
	if err := claim(ctx, out); err != nil {
		return permission.Answer{}, err
	}

	tool := &diffTool{argv: t.diffTool, changes: question.Preview.Changes, stderr: out}
	defer tool.removeFiles()

	dialog := newDialog(ctx, question, tool)
	program := tea.NewProgram(dialog, tea.WithInput(in), tea.WithOutput(out))
	// Unlike tea.WithContext, Quit waits for the key reader, which could else take the next program's input.
	defer context.AfterFunc(ctx, func() { program.Send(tea.Quit()) })()

	_, err = program.Run()
	switch {
	case ctx.Err() != nil:
		return permission.Answer{}, ctx.Err()
	case err != nil:
		return permission.Answer{}, fmt.Errorf("ask on the terminal: %w", err)
	case dialog.answer == nil:
		return permission.Answer{}, errors.New("the prompt was ended before an answer")
	}

	return *dialog.answer, nil
}
