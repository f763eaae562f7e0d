package prompter_test

import (
	"context"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/permission"
	"github.com/clawopa/clawopa/prompter"
)

var push = permission.Question{
	Call:    permission.Bash("git push\n\x1b[2J"),
	Preview: permission.Preview{Command: "git push\n\x1b[2J"},
	Decision: permission.Decision{
		Reason: "git push needs approval",
		Suggestions: []permission.Update{{
			Type: permission.AddRules, Destination: permission.ToLocal,
			Rules: []permission.RuleValue{{ToolName: "Bash", RuleContent: "git push:*"}},
		}},
	},
}

func TestPlainShowsTheQuestion(t *testing.T) {
	var out strings.Builder
	_, err := prompter.Plain(strings.NewReader("n\n"), &out).Prompt(t.Context(), push)
	require.NoError(t, err)
	assert.Equal(t, `Bash needs approval
  | git push
  | \x1b[2J
Reason: git push needs approval
Always saves: Bash(git push:*) in local settings
Allow? [y/N/s(ession)/a(lways)] `, out.String())
}

func TestPlainAnswers(t *testing.T) {
	for typed, want := range map[string]permission.Answer{
		"y":          yes,
		"YES \r\n":   yes,
		"\n":         {},
		"yikes\nn\n": {},
		"s\n":        {Approved: true, Remember: permission.ForSession},
		"a\n":        {Approved: true, Remember: permission.Always},
	} {
		answer, err := prompter.Plain(strings.NewReader(typed), io.Discard).Prompt(t.Context(), push)
		require.NoError(t, err)
		assert.Equal(t, want, answer, typed)
	}
}

func TestPlainOffersAlwaysOnlyWithARule(t *testing.T) {
	_, err := prompter.Plain(strings.NewReader("a\n"), io.Discard).Prompt(t.Context(), permission.Question{})
	assert.EqualError(t, err, "the input ended before an answer")
}

func TestPlainIgnoresLateLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		plain := prompter.Plain(in, io.Discard)
		_, err := prompter.Timeout(plain, time.Second).Prompt(t.Context(), push)
		require.ErrorIs(t, err, context.DeadlineExceeded)

		go func() { _, _ = io.WriteString(keyboard, "y\ny\n2n\ny\n") }()
		for _, want := range []bool{false, true} {
			answer, err := plain.Prompt(t.Context(), push)
			require.NoError(t, err)
			assert.Equal(t, want, answer.Approved)
		}
	})
}

func TestPlainGivesEachLineToOneQuestion(t *testing.T) {
	var out strings.Builder
	plain := prompter.Plain(strings.NewReader(strings.Repeat("y\nn\n", 10)), &out)
	var approved atomic.Int32
	var asking sync.WaitGroup
	for range 20 {
		asking.Go(func() {
			answer, err := plain.Prompt(t.Context(), push)
			if assert.NoError(t, err) && answer.Approved {
				approved.Add(1)
			}
		})
	}
	asking.Wait()
	assert.EqualValues(t, 10, approved.Load())
}

func TestPlainShowsAnEditWhole(t *testing.T) {
	var out strings.Builder
	_, err := prompter.Plain(strings.NewReader("n\n"), &out).Prompt(t.Context(), permission.Question{
		Call:    permission.Call{Tool: "Write", Input: []byte(`{"content":"new","note":1}`)},
		Preview: permission.Preview{Changes: []permission.Change{{After: "new"}}, Text: `{"note":1}`},
	})
	require.NoError(t, err)
	assert.Contains(t, out.String(), `|   "content": "new",`)
}
