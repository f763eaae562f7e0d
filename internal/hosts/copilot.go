package hosts

import (
	"cmp"
	"encoding/json"

	"github.com/clawopa/clawopa/internal/hosts/protocol"
)

// readCopilot takes both payloads: the event's spelling in the hook file chooses between them.
func (c *call) readCopilot() error {
	var payload struct {
		toolEvent

		SessionID string          `json:"sessionId"`
		ToolName  string          `json:"toolName"`
		ToolArgs  json.RawMessage `json:"toolArgs"`
	}
	err := c.decode(&payload)
	event := payload.toolEvent
	if payload.ToolName != "" {
		event.Session, event.Tool, event.Input = payload.SessionID, payload.ToolName, payload.ToolArgs
	}
	event.Input, c.canAsk = unquoted(event.Input), true

	return cmp.Or(err, c.take(event, "preToolUse", protocol.PreToolUse))
}
