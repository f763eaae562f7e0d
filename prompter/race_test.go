package prompter_test

import (
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/permission"
	"github.com/clawopa/clawopa/prompter"
)

var (
	yes = permission.Answer{Approved: true}
	no  = permission.Answer{Feedback: permission.Text("no")}
)

// after answers when delay has passed on synctest's clock.
func after(delay time.Duration, answer permission.Answer, err error) permission.PrompterFunc {
	return func(ctx context.Context, _ permission.Question) (permission.Answer, error) {
		select {
		case <-time.After(delay):
			return answer, err
		case <-ctx.Done():
			return permission.Answer{}, ctx.Err()
		}
	}
}

func engaged(p permission.Prompter) permission.PrompterFunc {
	return func(ctx context.Context, question permission.Question) (permission.Answer, error) {
		permission.Engage(ctx)

		return p.Prompt(ctx, question)
	}
}

func TestRaceAndTimeout(t *testing.T) {
	broken := errors.New("broken")
	classifier, person := prompter.Background(after(time.Second, yes, nil)), after(time.Minute, no, nil)
	for name, test := range map[string]struct {
		prompter permission.Prompter
		want     permission.Answer
		err      error
	}{
		"first wins":         {prompter: prompter.Race(person, after(0, yes, nil)), want: yes},
		"failure drops out":  {prompter: prompter.Race(after(0, yes, broken), person), want: no},
		"all fail":           {prompter: prompter.Race(after(0, yes, broken)), err: broken},
		"background wins":    {prompter: prompter.Race(classifier, person), want: yes},
		"person engaged":     {prompter: prompter.Race(classifier, engaged(person)), want: no},
		"wrapped background": {prompter: prompter.Race(prompter.Timeout(classifier, time.Hour), engaged(person)), want: no},
		"nested background":  {prompter: prompter.Race(prompter.Race(classifier), engaged(person)), want: no},
		"nested person":      {prompter: prompter.Race(classifier, prompter.Race(engaged(person))), want: no},
		"engaged then fails": {prompter: prompter.Race(classifier, engaged(after(0, no, broken))), err: broken},
		"in time":            {prompter: prompter.Timeout(person, time.Hour), want: no},
		"timed out":          {prompter: prompter.Timeout(prompter.Race(person), time.Second), err: context.DeadlineExceeded},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				answer, err := test.prompter.Prompt(t.Context(), permission.Question{})
				require.ErrorIs(t, err, test.err)
				assert.Equal(t, test.want, answer)
			})
		})
	}
}

func TestEmptyRaceFails(t *testing.T) {
	_, err := prompter.Race().Prompt(t.Context(), permission.Question{})
	assert.ErrorContains(t, err, "no prompter")
}

func TestPanickingRacerDropsOut(t *testing.T) {
	faulty := permission.PrompterFunc(func(context.Context, permission.Question) (permission.Answer, error) { panic("boom") })
	_, err := prompter.Race(faulty).Prompt(t.Context(), permission.Question{})
	assert.EqualError(t, err, "a prompter panicked: boom")
}

func TestRaceOverTenThousandRounds(t *testing.T) {
	for round := range 10_000 {
		var returned atomic.Int32
		counted := func(p permission.Prompter) permission.PrompterFunc {
			return func(ctx context.Context, question permission.Question) (permission.Answer, error) {
				defer returned.Add(1)

				return p.Prompt(ctx, question)
			}
		}
		first := permission.Answer{Feedback: permission.Text("first " + strconv.Itoa(round))}
		second := permission.Answer{Feedback: permission.Text("second " + strconv.Itoa(round))}
		touched := make(chan struct{})
		person := func(ctx context.Context, _ permission.Question) (permission.Answer, error) {
			close(touched)
			<-ctx.Done()

			return yes, nil
		}
		classifier := func(context.Context, permission.Question) (permission.Answer, error) {
			<-touched

			return yes, nil
		}

		answer, err := prompter.Race(
			counted(prompter.Scripted(first)),
			counted(prompter.Scripted(second)),
			counted(prompter.Scripted()),
			counted(engaged(permission.PrompterFunc(person))),
			counted(prompter.Background(permission.PrompterFunc(classifier))),
		).Prompt(t.Context(), permission.Question{})
		require.NoError(t, err)
		require.Contains(t, []permission.Answer{first, second}, answer)
		require.EqualValues(t, 5, returned.Load())
	}
}

func TestScriptRecordsAndRunsOut(t *testing.T) {
	script := prompter.Scripted(yes)
	question := permission.Question{Call: permission.Bash("ls")}

	answer, err := script.Prompt(t.Context(), question)
	require.NoError(t, err)
	assert.Equal(t, yes, answer)

	_, err = script.Prompt(t.Context(), question)
	require.EqualError(t, err, "the script has no answer for question 2")
	assert.Equal(t, []permission.Question{question, question}, script.Questions())
}
