package gate

import (
	"context"
	"fmt"

	"github.com/clawopa/clawopa/internal/audit"
	"github.com/clawopa/clawopa/internal/engine"
	"github.com/clawopa/clawopa/permission"
)

// judged is what the policy was last asked and what it said, before anyone resolved it.
type judged struct {
	query   engine.Query
	verdict permission.Verdict
}

// shadow asks the shadow policy the same. It runs once the call's fate is settled.
func (c *passage) shadow() *audit.Shadow {
	decision := c.Engine.Shadow(context.Background(), c.judged.query)
	if decision == nil {
		return nil
	}

	return &audit.Shadow{Result: *decision, Differs: decision.Verdict != c.judged.verdict}
}

// reportShadow is for a call that no log holds.
func (c *passage) reportShadow(shadow *audit.Shadow) {
	if shadow != nil && shadow.Differs {
		c.warn(fmt.Errorf("the shadow policy would %s (%s): %s", shadow.Result.Verdict, shadow.Result.Code, shadow.Result.Reason))
	}
}
