package state

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Dir returns the directory of clawopa's state: $XDG_STATE_HOME/clawopa, or
// ~/.local/state/clawopa.
func Dir() (string, error) {
	// A relative path would put the state inside the agent's workspace.
	if base := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "clawopa"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("find the state directory: %w; set XDG_STATE_HOME", err)
	}

	return filepath.Join(home, ".local", "state", "clawopa"), nil
}

// Lock takes the lock file at path, and makes its directory if need be. The
// system releases the lock if the process dies.
func Lock(path string) (unlock func(), err error) {
	// The wait is bounded because a host lets a call through when its hook hangs.
	const patience, retry = 10 * time.Second, 2 * time.Millisecond
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(path)
	if _, err := lock.TryLockContext(ctx, retry); err != nil {
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}

	return func() { _ = lock.Close() }, nil
}
