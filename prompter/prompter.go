// Package prompter has the simple ways to resolve an ask, and ways to combine
// prompters. Its sub-packages terminal and remote have the richer ones.
package prompter

import (
	"io"
	"time"

	"github.com/clawopa/clawopa/internal/prompter"
	"github.com/clawopa/clawopa/permission"
)

// Plain asks on out and reads a line from in: y allows once, s for the session,
// a always; n or an empty line denies. It is safe for concurrent use and asks
// one question at a time.
//
// After a cancelled question, the next answer has to start with a number that
// the prompt shows, so that a late line cannot answer the wrong question.
func Plain(in io.Reader, out io.Writer) permission.Prompter {
	return prompter.NewPlain(in, out)
}

// Race asks all racers at once. The first answer wins; the others are cancelled
// and waited for. A racer that fails drops out, and the race fails when all have.
func Race(racers ...permission.Prompter) permission.Prompter {
	return prompter.Race(racers)
}

// Background marks a racer that is not a person, such as a classifier. Its
// answer is ignored once another racer has called [permission.Engage].
func Background(p permission.Prompter) permission.Prompter {
	return prompter.Background{Prompter: p}
}

// Timeout cancels p after limit, with an error that wraps
// [context.DeadlineExceeded]. Like any error, that denies the call.
func Timeout(p permission.Prompter, limit time.Duration) permission.Prompter {
	return prompter.Timeout{Prompter: p, Limit: limit}
}
