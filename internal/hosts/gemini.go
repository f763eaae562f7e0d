package hosts

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/clawopa/clawopa/internal/hosts/protocol"
)

func (c *call) readGemini() error {
	var payload struct {
		toolEvent

		MCP *struct {
			Server string `json:"server_name"`
			Tool   string `json:"tool_name"`
		} `json:"mcp_context"`
	}
	err := c.decode(&payload)
	if payload.MCP != nil {
		// In mcp_SERVER_TOOL, either name may hold an underscore.
		payload.Tool = mcpName(payload.MCP.Server, payload.MCP.Tool)
	}
	payload.Input = asGeminiReads(payload.Tool, payload.Input)
	c.launchDir, c.canAsk = c.Env[protocol.GeminiProjectDir], true

	return cmp.Or(err, c.take(payload.toolEvent, "BeforeTool"))
}

// geminiIgnores lists the arguments that other hosts' tools of the same kind
// have. Gemini passes them on unused, and they must not change where we look.
var geminiIgnores = map[string][]string{
	"run_shell_command": {"cwd", "workdir", "working_directory"},
	"grep_search":       {"path", "glob", "include"},
	"glob":              {"path"},
	"list_directory":    {"path"},
	"web_fetch":         {"url"},
}

func asGeminiReads(tool string, input json.RawMessage) json.RawMessage {
	var arguments map[string]json.RawMessage
	if geminiIgnores[tool] == nil || json.Unmarshal(input, &arguments) != nil {
		return input
	}
	if url, given := arguments["url"]; given && tool == "web_fetch" {
		// A setting decides which of the two is fetched, so both count.
		arguments["prompt"], _ = json.Marshal(textOf(arguments["prompt"]) + " " + textOf(url)) //nolint:errchkjson // A string always encodes.
	}
	count := len(arguments)
	maps.DeleteFunc(arguments, func(name string, _ json.RawMessage) bool { return slices.Contains(geminiIgnores[tool], name) })
	if trimmed, err := json.Marshal(arguments); err == nil && len(arguments) < count {
		return trimmed
	}

	return input
}

func textOf(value json.RawMessage) string {
	var text string
	_ = json.Unmarshal(value, &text) // What is no string holds no URL.

	return text
}
