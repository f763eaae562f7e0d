package mcpproxy_test

import (
	"bytes"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/mcpproxy"
)

func TestHeadersAndAServerWithNoStreamOfItsOwn(t *testing.T) {
	t.Setenv("TEST_TOKEN", "s3cret")
	header, err := mcpproxy.ParseHeaders([]string{"authorization: Bearer $TEST_TOKEN"})
	require.NoError(t, err)
	inner, refused := handler(handshake), make(chan bool, 1)
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "Bearer s3cret", r.Header.Get("Authorization"))
		if r.Header.Get("Mcp-Session-Id") != "" {
			assert.Equal(t, handshake, r.Header.Get("Mcp-Protocol-Version"))
		}
		if r.Method != http.MethodGet {
			inner.ServeHTTP(w, r)

			return
		}
		w.WriteHeader(http.StatusMethodNotAllowed)
		refused <- true
	}))
	r := newRig(t, handshake, mcpproxy.HTTP{URL: url, Header: header})
	r.settings = allowAll
	c := r.connect(nil)
	receive(t, refused)
	assert.Equal(t, "{}", c.allowed("echo", "{}"))
}

func TestHTTPFailuresReachTheClient(t *testing.T) {
	var visits atomic.Int32
	elsewhere := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visits.Add(1) }))
	for want, handler := range map[string]http.Handler{
		"redirect not followed": http.RedirectHandler(elsewhere, http.StatusTemporaryRedirect),
		"Unauthorized":          http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }),
	} {
		r := newRig(t, handshake, mcpproxy.HTTP{URL: serve(t, handler) + "?key=s3cret"})
		var out bytes.Buffer
		_ = mcpproxy.Run(t.Context(), r.config(strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"initialize"}`), &out))
		assert.Contains(t, out.String(), want)
		assert.NotContains(t, out.String(), "s3cret")
	}
	assert.Zero(t, visits.Load())
}
