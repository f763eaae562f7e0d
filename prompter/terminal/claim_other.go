//go:build !unix

package terminal

import (
	"context"
	"os"
)

// claim does nothing: a console cannot be locked.
func claim(context.Context, *os.File) error { return nil }
