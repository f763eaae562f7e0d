//go:build unix

package terminal

import (
	"context"
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// claim waits until no other process is asking on tty, as else a key could
// answer a question that is not on the screen. Closing tty ends the claim.
func claim(ctx context.Context, tty *os.File) error {
	// /dev/tty is one file for all terminals, so each session locks a byte of its own.
	session, _ := unix.Getsid(0) // It cannot fail for the caller.
	lock := unix.Flock_t{Type: unix.F_WRLCK, Start: int64(session), Len: 1}
	for {
		if err := unix.FcntlFlock(tty.Fd(), unix.F_SETLK, &lock); !errors.Is(err, unix.EAGAIN) && !errors.Is(err, unix.EACCES) {
			return nil // The lock is held, or this system has none for devices.
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(50 * time.Millisecond):
		}
	}
}
