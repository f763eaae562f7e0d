package hosts

import (
	"cmp"

	"github.com/clawopa/clawopa/internal/hosts/protocol"
)

func (c *call) readCodex() error {
	var payload toolEvent
	err := cmp.Or(c.decode(&payload), c.take(payload, protocol.PreToolUse, protocol.PermissionRequest))
	// Before a tool runs, Codex takes an ask for a failure. At a permission request it is already asking.
	c.canAsk = c.event == protocol.PermissionRequest

	return err
}
