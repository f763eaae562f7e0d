package gate

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/clawopa/clawopa/internal/adapter"
	"github.com/clawopa/clawopa/internal/audit"
	"github.com/clawopa/clawopa/permission"
)

type hook struct {
	run       permission.Hook
	source    string
	mayLoosen bool
}

func (c *passage) hooks() []hook {
	var hooks []hook
	for _, run := range c.Hooks {
		hooks = append(hooks, hook{run, "flag", c.scope.Settings.MayLoosen})
	}
	for _, command := range c.scope.Settings.Hooks {
		hooks = append(hooks, hook{commandHook(command, c.scope.Options.Workspace), command.Source, true})
	}

	return hooks
}

// runHooks reports whether the call may go on to the policy. When a hook
// rewrites the input, the others start again, and each may rewrite only once.
func (c *passage) runHooks(ctx context.Context) bool {
	c.query.Hooks = nil
	hooks := c.hooks()
	for i := 0; i < len(hooks); i++ {
		h := hooks[i]
		answer, err := h.run(ctx, c.hookRequest())
		if err != nil {
			c.deny(audit.ByError, permission.CodeHookFailed, fmt.Sprintf("a pre-check hook failed: %v", err), err)

			return false
		}
		reason := cmp.Or(answer.Reason, "it gave no reason")
		if answer.Verdict != nil && *answer.Verdict != permission.Ask && *answer.Verdict != permission.Allow {
			c.deny(audit.ByHook, permission.CodeHookDenied, "a pre-check hook denied it: "+reason, nil)

			return false
		}
		if len(answer.Input) > 0 && !bytes.Equal(answer.Input, c.query.Input) {
			c.query.Input = bytes.Clone(answer.Input)
			c.query.Hooks = slices.DeleteFunc(c.query.Hooks, func(a adapter.HookAnswer) bool { return a.Effect == "allow" })
			hooks, i = slices.Delete(hooks, i, i+1), -1
		}
		if answer.Verdict != nil && (*answer.Verdict == permission.Ask || h.mayLoosen) {
			c.query.Hooks = append(c.query.Hooks, adapter.HookAnswer{Effect: answer.Verdict.String(), Reason: reason, Source: h.source})
		}
	}

	return true
}

// hookRequest is a copy of the request, with the mode and workspace in force.
func (c *passage) hookRequest() permission.Request {
	request := c.query.Request
	request.Input = bytes.Clone(request.Input)
	request.Session.Workspace = c.scope.Options.Workspace
	if admitted, err := c.scope.Settings.Admit(request.Session); err == nil { // Else the engine will say why not.
		request.Session.Mode = admitted.Mode
	}

	return request
}
