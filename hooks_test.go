package clawopa_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/clawopa/clawopa"
	"github.com/clawopa/clawopa/permission"
)

func replacingLs(to string) clawopa.Option {
	return clawopa.WithHook(func(_ context.Context, request permission.Request) (permission.HookAnswer, error) {
		return permission.HookAnswer{Input: []byte(strings.Replace(string(request.Input), "ls", to, 1))}, nil
	})
}

func judging(word string, verdict permission.Verdict) clawopa.Option {
	return clawopa.WithHook(func(_ context.Context, request permission.Request) (answer permission.HookAnswer, err error) {
		if strings.Contains(string(request.Input), word) {
			answer.Verdict = &verdict
		}

		return answer, nil
	})
}

func answeringInput(input string) clawopa.Option {
	return clawopa.WithHook(func(context.Context, permission.Request) (permission.HookAnswer, error) {
		return permission.HookAnswer{Input: []byte(input)}, nil
	})
}

// tidying rewrites ls, and denies make.
var tidying = clawopa.WithHook(func(_ context.Context, request permission.Request) (permission.HookAnswer, error) {
	if strings.Contains(string(request.Input), "make") {
		return permission.HookAnswer{Verdict: new(permission.Deny)}, nil
	}

	return permission.HookAnswer{Input: permission.Bash("ls -l").Input, Verdict: new(permission.Allow)}, nil
})

func TestAHookIsToldWhereRelativePathsStart(t *testing.T) {
	workspace, cwd := scratch(t), ""
	engine := engineHere(t, clawopa.WithDefaults(permission.Session{Cwd: "src"}),
		clawopa.WithHook(func(_ context.Context, request permission.Request) (permission.HookAnswer, error) {
			cwd = request.Session.Cwd

			return permission.HookAnswer{}, nil
		}))
	decide(t, engine, permission.Bash("ls"), permission.Session{})
	assert.Equal(t, workspace+"/src", cwd)
}

func TestHooks(t *testing.T) {
	for name, c := range map[string]struct {
		hooks         []clawopa.Option
		command, code string
		updated       string
	}{
		"an allow is an allow rule":       {hooks: []clawopa.Option{hookSaying(permission.Allow)}, command: "make", code: "hook_allow"},
		"an allow lifts no deny":          {hooks: []clawopa.Option{hookSaying(permission.Allow)}, command: "git push", code: "rule_deny"},
		"an allow lifts no guard":         {hooks: []clawopa.Option{hookSaying(permission.Allow)}, command: "cat .env", code: "secret_read"},
		"an ask beats an allow":           {hooks: []clawopa.Option{hookSaying(permission.Allow), hookSaying(permission.Ask)}, command: "ls", code: "hook_ask"},
		"a rewrite is decided afresh":     {hooks: []clawopa.Option{replacingLs("git push")}, command: "ls", code: "rule_deny"},
		"a rewrite is returned, and once": {hooks: []clawopa.Option{replacingLs("ls -l")}, command: "ls", code: "mode_allow", updated: `{"command":"ls -l"}`},
		"earlier hooks see a rewrite":     {hooks: []clawopa.Option{judging("make", permission.Deny), replacingLs("make")}, command: "ls", code: "hook_denied"},
		"a rewriter sees a later rewrite": {hooks: []clawopa.Option{tidying, replacingLs("make")}, command: "ls", code: "hook_denied"},
		"null is no input":                {hooks: []clawopa.Option{answeringInput("null")}, command: "ls", code: "mode_allow"},
		"a new layout is no rewrite": {
			hooks: []clawopa.Option{hookSaying(permission.Allow), answeringInput(`{ "command": "m\u0061ke" }`)}, command: "make", code: "hook_allow",
		},
		"a second rewrite allows nothing": {
			hooks: []clawopa.Option{tidying, replacingLs("deploy")}, command: "ls", code: "command", updated: `{"command":"deploy -l"}`,
		},
		"an allow is for the input that it saw": {
			hooks: []clawopa.Option{judging("ls", permission.Allow), replacingLs("make")}, command: "ls", code: "command", updated: `{"command":"make"}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			decision := decide(t, newEngine(t, c.hooks...), permission.Bash(c.command), denying("Bash(git push:*)"))
			assert.Equal(t, c.code, decision.Code)
			assert.Equal(t, c.updated, string(decision.UpdatedInput))
		})
	}
}
