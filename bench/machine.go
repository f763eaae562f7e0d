package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A bench is a scratch home with one project, and the traffic to decide there.
type bench struct {
	programs, peer string
	home, project  string
	commands       []string
}

func newBench(programs, requests string) (b *bench, err error) {
	b = &bench{}
	if b.programs, err = filepath.Abs(programs); err != nil {
		return nil, err
	}
	if b.peer, err = filepath.Abs("bench"); err != nil {
		return nil, err
	}
	if b.home, err = os.MkdirTemp("", "bench"); err != nil {
		return nil, err
	}
	b.project = filepath.Join(b.home, "project")
	for _, dir := range []string{".git", "src"} {
		err = errors.Join(err, os.MkdirAll(filepath.Join(b.project, dir), 0o755))
	}

	return b, errors.Join(err, b.readCommands(requests))
}

func (b *bench) readCommands(name string) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return fmt.Errorf("give the traffic with REQUESTS=FILE: %w", err)
	}
	placed := strings.NewReplacer("{{WS}}", b.project, "{{HOME}}", b.home)
	for rows := json.NewDecoder(bytes.NewReader(data)); rows.More(); {
		var row struct {
			Command string
			Input   struct{ Command string }
		}
		if err := rows.Decode(&row); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		// The peer's library judges only shell commands.
		if command := cmp.Or(row.Command, row.Input.Command); command != "" {
			b.commands = append(b.commands, placed.Replace(command))
		}
	}
	if len(b.commands) == 0 {
		return fmt.Errorf("%s has no shell command", name)
	}

	return nil
}

func (b *bench) program(name string) string { return filepath.Join(b.programs, name) }

// command runs in the project, and sees nothing of the real home.
func (b *bench) command(stdin []byte, argv ...string) *exec.Cmd {
	command := exec.Command(argv[0], argv[1:]...)
	command.Dir, command.Stdin, command.Stderr = b.project, bytes.NewReader(stdin), os.Stderr
	command.Env = []string{"HOME=" + b.home, "PATH=" + os.Getenv("PATH")}

	return command
}

func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}

	return data
}
