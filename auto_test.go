package clawopa_test

import (
	"context"
	"errors"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa"
	"github.com/clawopa/clawopa/permission"
	"github.com/clawopa/clawopa/prompter"
)

// A model gives one answer to every query, and keeps the queries.
type model struct {
	answer  permission.Classification
	err     error
	queries []permission.ClassifierQuery
}

func (m *model) Classify(_ context.Context, query permission.ClassifierQuery) (permission.Classification, error) {
	m.queries = append(m.queries, query)

	return m.answer, m.err
}

func sure(verdict permission.Verdict) *model {
	return &model{answer: permission.Classification{Verdict: verdict, Confidence: permission.HighConfidence, Reason: "because"}}
}

var auto = permission.Session{ID: "s1", Mode: permission.ModeAuto}

func TestOnlyHighConfidenceStandsInForThePerson(t *testing.T) {
	for name, c := range map[string]struct {
		model *model
		code  string
	}{
		"allow":   {sure(permission.Allow), "classifier_allowed"},
		"deny":    {sure(permission.Deny), "classifier_denied"},
		"ask":     {sure(permission.Ask), "approved"},
		"unsure":  {&model{answer: permission.Classification{Verdict: permission.Deny, Confidence: permission.MediumConfidence}}, "approved"},
		"failure": {&model{answer: sure(permission.Allow).answer, err: errors.New("429")}, "approved"},
	} {
		t.Run(name, func(t *testing.T) {
			gate := newEngine(t, clawopa.WithClassifier(c.model)).Gate(auto, prompter.Scripted(approve))
			assert.Equal(t, c.code, codeAt(t, gate, permission.Bash("make")))
		})
	}
}

func TestTheClassifierSeesOnlyWhatTheModeAsksAbout(t *testing.T) {
	m, session := sure(permission.Allow), auto
	session.Rules = permission.Rules{Ask: []string{"Bash(deploy:*)"}, Allow: []string{"Bash", "Bash(python:*)", "Agent", "Bash(make test)"}}
	engine := newEngine(t, clawopa.WithClassifier(m))
	gate := engine.Gate(session, nil)
	for command, code := range map[string]string{
		"touch a": "mode_allow", "make test": "rule_allow", "make; deploy": "approval_missing", "make; cat .env": "approval_missing",
	} {
		assert.Equal(t, code, codeAt(t, gate, permission.Bash(command)), command)
	}
	assert.Equal(t, "approval_missing", codeAt(t, engine.Gate(asking, nil), permission.Bash("make")))
	require.Empty(t, m.queries)

	assert.Equal(t, "classifier_allowed", codeAt(t, gate, permission.Bash("python x.py")))
	assert.Len(t, m.queries[0].History, 4)
	setAside, err := gate.SetAside(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []string{"Agent", "Bash", "Bash(python:*)"}, setAside)

	require.NoError(t, gate.Update(permission.Update{Type: permission.SetMode, Mode: permission.ModeDefault}))
	assert.Equal(t, "rule_allow", codeAt(t, gate, permission.Bash("python x.py")))
}

func TestRepeatedDenialsFallBackToThePerson(t *testing.T) {
	scratch(t)
	// Each call has an engine of its own, as each of a hook's is a process.
	code := func(agent, command string) string {
		session := auto
		session.Agent = agent
		engine := engineHere(t, clawopa.WithStandardSettings(), clawopa.WithClassifier(sure(permission.Deny)))

		return codeAt(t, engine.Gate(session, nil), permission.Bash(command))
	}
	for range 3 {
		assert.Equal(t, "classifier_denied", code("", "make"))
	}
	assert.Equal(t, "approval_missing", code("", "make"))
	assert.Equal(t, "classifier_denied", code("explorer", "make"))
	for range 17 {
		assert.Equal(t, "mode_allow", code("", "ls"))
		assert.Equal(t, "classifier_denied", code("", "make"))
	}
	assert.Equal(t, "mode_allow", code("", "ls"))
	assert.Equal(t, "approval_missing", code("", "make"))
}

func TestPlanModeCanOptIn(t *testing.T) {
	scratch(t)
	plan, m := permission.Session{Mode: permission.ModePlan}, sure(permission.Allow)
	fetch := call("WebFetch", `{"url":"https://example.com"}`)
	assert.Equal(t, "network", decide(t, engineHere(t, clawopa.WithClassifier(m)), fetch, plan).Code)

	engine := engineHere(t, clawopa.WithClassifier(m), withSettings(t, `{"clawopa":{"classifier":{"in_plan_mode":true,"allow":["docs"]}}}`))
	assert.Equal(t, "classifier_allowed", decide(t, engine, fetch, plan).Code)
	assert.Equal(t, []string{"docs"}, m.queries[0].Guidance.Allow)
	assert.Equal(t, "mode_ceiling", decide(t, engine, write("a"), plan).Code)
}

func TestDescribedCommandsAreApprovedWhileThePromptIsOpen(t *testing.T) {
	scratch(t)
	settings := withSettings(t, `{"clawopa":{"classifier":{"approve_commands":["run the tests"]}}}`)
	m := sure(permission.Allow)
	away := answering(func(ctx context.Context) (permission.Answer, error) {
		<-ctx.Done()

		return permission.Answer{}, ctx.Err()
	})
	assert.Equal(t, "classifier_allowed", codeAt(t, engineHere(t, settings, clawopa.WithClassifier(m)).Gate(asking, away), permission.Bash("make test")))
	assert.True(t, m.queries[0].ApproveOnly)
	assert.Equal(t, []string{"run the tests"}, m.queries[0].Guidance.Allow)

	touched, classified := make(chan struct{}), make(chan struct{})
	late := permission.ClassifierFunc(func(context.Context, permission.ClassifierQuery) (permission.Classification, error) {
		defer close(classified)
		<-touched

		return m.answer, nil
	})
	typing := answering(func(ctx context.Context) (permission.Answer, error) {
		permission.Engage(ctx)
		close(touched)
		<-classified

		return permission.Answer{}, nil
	})
	assert.Equal(t, "approval_refused", codeAt(t, engineHere(t, settings, clawopa.WithClassifier(late)).Gate(asking, typing), permission.Bash("make test")))
}

func TestAToolsOwnPreviewAndSummary(t *testing.T) {
	m, person := sure(permission.Ask), prompter.Scripted(approve)
	engine := newEngine(t, clawopa.WithClassifier(m), clawopa.WithTool(permission.Tool{
		Name:    "Refund",
		Preview: func(permission.Call) permission.Preview { return permission.Preview{Text: "Refund 5 EUR"} },
		Summary: func(permission.Call) string { return "a small refund" },
	}))

	assert.Equal(t, "approved", codeAt(t, engine.Gate(auto, person), call("refund", `{"cents":500}`)))
	assert.Equal(t, "a small refund", m.queries[0].Summary)
	assert.Equal(t, "Refund 5 EUR", person.Questions()[0].Preview.Text)
}

func TestAnUntrustedWorkspaceStopsTheClassifierAndNotTheMode(t *testing.T) {
	scratch(t)
	require.NoError(t, os.Mkdir(".clawopa", 0o700))
	require.NoError(t, os.WriteFile(".clawopa/settings.json", []byte(`{"disableAutoMode": "disable"}`), 0o600))
	session := auto
	session.Rules.Allow = []string{"Bash"}
	engine := engineHere(t, clawopa.WithStandardSettings(), clawopa.WithClassifier(sure(permission.Allow)))

	assert.Equal(t, "approval_missing", codeAt(t, engine.Gate(session, nil), permission.Bash("make")))
}

func TestAnAskInAutoModeSaysWhyTheClassifierLeftIt(t *testing.T) {
	for why, options := range map[string][]clawopa.Option{
		"none is set up":  nil,
		"it failed":       {clawopa.WithClassifier(&model{err: errors.New("429")})},
		"it was not sure": {clawopa.WithClassifier(sure(permission.Ask))},
	} {
		assert.Contains(t, decide(t, newEngine(t, options...), permission.Bash("make"), auto).Remedy, "did not settle it, as "+why)
	}
}
