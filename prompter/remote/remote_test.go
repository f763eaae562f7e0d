package remote_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/prompter/card"
	"github.com/clawopa/clawopa/permission"
	"github.com/clawopa/clawopa/prompter/remote"
)

func ask(t *testing.T, question permission.Question, endpoint http.HandlerFunc) (permission.Answer, error) {
	t.Helper()
	server := httptest.NewTLSServer(endpoint)
	defer server.Close()
	prompter, err := remote.New(server.URL+"/base", "token", remote.WithTransport(server.Client().Transport))
	require.NoError(t, err)

	return prompter.Prompt(t.Context(), question)
}

func TestOneObjectIsEnoughOfAReply(t *testing.T) {
	answer, err := ask(t, permission.Question{}, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "/base/v1/questions", r.URL.Path)
		assert.Equal(t, "Bearer token", r.Header.Get("Authorization"))
		_, _ = io.WriteString(w, `{"answer":{"approved":true}}`)
	})
	require.NoError(t, err)
	assert.True(t, answer.Approved)
}

func TestBadRepliesNeverApprove(t *testing.T) {
	for reply, want := range map[string]string{
		"":                  "held no answer",
		"<html>":            "held no answer",
		`{"approved":true}`: "held no answer",
		`{"answer":{"approved":true,"mode":"bypassPermissions"}}`: "does not offer the mode",
		`{"answer":{"approved":true,"remember":"always"}}`:        "no rule to remember",
	} {
		answer, err := ask(t, permission.Question{}, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, reply) })
		require.ErrorContains(t, err, want)
		assert.Zero(t, answer)
	}
}

func TestRedirectIsNotFollowed(t *testing.T) {
	_, err := ask(t, permission.Question{}, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
	})
	assert.ErrorContains(t, err, "status 307")
}

func TestNewRefusesUnsafeSettings(t *testing.T) {
	for _, url := range []string{"http://approvals.test", "localhost:1", "https://", ""} {
		_, err := remote.New(url, "token")
		require.ErrorContains(t, err, "use https", url)
	}
	_, err := remote.New("http://[::1]:1", "")
	assert.ErrorContains(t, err, "needs a token")
}

func TestOnlyTheDiffLeavesTheMachine(t *testing.T) {
	var file strings.Builder
	for n := range 60 {
		fmt.Fprintf(&file, "line %d;\n", n)
	}
	after := strings.NewReplacer("line 10;\n", "ten\nmore\n", "line 13;\n", "", "line 40;\n", "forty\n").Replace(file.String())
	question := permission.Question{Preview: permission.Preview{Changes: []permission.Change{{Before: file.String(), After: after}}}}

	var sent permission.Question
	_, err := ask(t, question, func(w http.ResponseWriter, r *http.Request) {
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&sent))
		_, _ = io.WriteString(w, `{"answer":{}}`)
	})
	require.NoError(t, err)
	assert.Equal(t, card.New(question), card.New(sent))
	for _, far := range []string{"line 6;", "line 17;", "line 36;", "line 44;"} {
		assert.NotContains(t, fmt.Sprint(sent), far)
	}
	assert.Equal(t, file.String(), question.Preview.Changes[0].Before, "other racers share the question")
}
