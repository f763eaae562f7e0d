package permission

import (
	"context"
	"encoding/json"
)

// A Hook sees a call before the policy does. An error denies the call.
type Hook func(ctx context.Context, request Request) (HookAnswer, error)

// A HookAnswer is a hook's opinion. The zero value has none.
type HookAnswer struct {
	// Verdict, if set, is final when it denies, and otherwise counts as an ask
	// or allow rule for the whole call.
	Verdict *Verdict `json:"decision,omitempty"`
	Reason  string   `json:"reason,omitempty"`
	// Input replaces the call's input, which is then decided afresh.
	Input json.RawMessage `json:"updated_input,omitempty"`
}

// A Tool tells clawopa about one of an embedder's own tools. Each function is optional.
type Tool struct {
	Name string
	// Effects says all that a call would do. An error denies the call.
	Effects func(Call) (Effects, error)
	// Preview is what a person is shown.
	Preview func(Call) Preview
	// Summary is what a classifier is shown in place of the input.
	Summary func(Call) string
}

// Effects are the paths, shell commands and URLs of a call. They are judged as
// those of the built-in tools are. A directory stands for all that it holds.
type Effects struct {
	Reads, Writes, Deletes []string
	Commands               []string
	URLs                   []string
}
