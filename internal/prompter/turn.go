package prompter

import "context"

// A Turn lets one question at a time use a device. Unlike a mutex, waiting for
// it can be cancelled.
type Turn chan struct{}

// NewTurn returns a free Turn.
func NewTurn() Turn { return make(Turn, 1) }

// Take waits for the turn. Unless it fails, the caller must call Release.
func (t Turn) Take(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case t <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Release frees the turn.
func (t Turn) Release() { <-t }
