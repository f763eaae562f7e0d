package clawopa_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/clawopa/clawopa"
	"github.com/clawopa/clawopa/permission"
)

func rewriting(from, to string) clawopa.Option {
	return clawopa.WithHook(func(_ context.Context, request permission.Request) (permission.HookAnswer, error) {
		return permission.HookAnswer{Input: []byte(strings.Replace(string(request.Input), from, to, 1))}, nil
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
		"a rewrite is decided afresh":     {hooks: []clawopa.Option{rewriting("ls", "git push")}, command: "ls", code: "rule_deny"},
		"a rewrite is returned, and once": {hooks: []clawopa.Option{rewriting("ls", "ls -l")}, command: "ls", code: "mode_allow", updated: `{"command":"ls -l"}`},
		"earlier hooks see a rewrite":     {hooks: []clawopa.Option{judging("make", permission.Deny), rewriting("ls", "make")}, command: "ls", code: "hook_denied"},
		"an allow is for the input that it saw": {
			hooks: []clawopa.Option{judging("ls", permission.Allow), rewriting("ls", "make")}, command: "ls", code: "command", updated: `{"command":"make"}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			decision := decide(t, newEngine(t, c.hooks...), permission.Bash(c.command), denying("Bash(git push:*)"))
			assert.Equal(t, c.code, decision.Code)
			assert.Equal(t, c.updated, string(decision.UpdatedInput))
		})
	}
}
