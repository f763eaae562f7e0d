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

// Prompt drops an answer that comes late.
func (t Timeout) Prompt(ctx context.Context, question permission.Question) (permission.Answer, error) {
	expired := fmt.Errorf("nobody answered within %s: %w", t.Limit, context.DeadlineExceeded)
	ctx, cancel := context.WithTimeoutCause(ctx, t.Limit, expired)
	defer cancel()

	answer, err := t.Prompter.Prompt(ctx, question)
	if ctx.Err() != nil {
		return permission.Answer{}, context.Cause(ctx)
	}

	return answer, err
}
