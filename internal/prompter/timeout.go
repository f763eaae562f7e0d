package prompter

import (
	"context"
	"fmt"
	"time"

	"github.com/clawopa/clawopa/permission"
)

// Timeout fails a question that Prompter has not answered within Limit.
type Timeout struct {
	Prompter permission.Prompter
	Limit    time.Duration
}

// expiredError keeps Go's wording out of the reason that the person and the model read.
type expiredError struct{ limit time.Duration }

func (e expiredError) Error() string { return fmt.Sprintf("nobody answered within %s", e.limit) }

func (expiredError) Unwrap() error { return context.DeadlineExceeded }

// Prompt drops an answer that comes late.
func (t Timeout) Prompt(ctx context.Context, question permission.Question) (permission.Answer, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, t.Limit, expiredError{t.Limit})
	defer cancel()

	answer, err := t.Prompter.Prompt(ctx, question)
	if ctx.Err() != nil {
		return permission.Answer{}, context.Cause(ctx)
	}

	return answer, err
}
