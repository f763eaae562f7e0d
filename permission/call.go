// Package permission is the vocabulary shared by every part of clawopa: a call
// and its session go in, actions describe the call, and a decision comes out.
package permission

import "encoding/json"

// A Call is one use of a tool that an agent asks for.
type Call struct {
	// ID is echoed in the decision.
	ID string `json:"id,omitempty"`
	// Tool is the tool's name in any spelling that its host uses.
	Tool string `json:"tool"`
	// Input is the JSON object of the tool's arguments.
	Input json.RawMessage `json:"input,omitempty"`
	// Annotations are an MCP server's claims about the tool. They are facts for
	// a team's Rego, and never grounds for an allow.
	Annotations *Annotations `json:"annotations,omitempty"`
}

// Annotations are MCP's hints about a tool.
type Annotations struct {
	ReadOnly    bool `json:"read_only"`
	Destructive bool `json:"destructive"`
	Idempotent  bool `json:"idempotent"`
	OpenWorld   bool `json:"open_world"`
}

// Bash returns the call that runs command in a shell.
func Bash(command string) Call {
	input, _ := json.Marshal(struct { //nolint:errchkjson // A string always encodes.
		Command string `json:"command"`
	}{command})

	return Call{Tool: "Bash", Input: input}
}

// A Request is a call with its session, as `clawopa eval` reads it.
type Request struct {
	Call

	Session Session `json:"session,omitzero"`
}
