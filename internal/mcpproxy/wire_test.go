package mcpproxy_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/mcpproxy"
)

// exchange sends lines to a proxy whose server takes anything. It returns what
// reached the server, tools/list aside, and what came back.
func exchange(t *testing.T, lines string) (reached []string, output string) {
	near, far := mcp.NewInMemoryTransports()
	server, err := far.Connect(t.Context())
	require.NoError(t, err)
	var serving sync.WaitGroup
	serving.Go(func() {
		for {
			message, err := server.Read(t.Context())
			if err != nil {
				return
			}
			request, result := message.(*jsonrpc.Request), `{"tools":[{"name":"echo","inputSchema":`+schema+`,"novel":1},{"name":"wipe"}],"cacheScope":"public"}`
			if request.Method != "tools/list" {
				reached, result = append(reached, request.Method+" "+string(request.Params)), `{}`
			}
			if request.IsCall() && request.Method != "subscriptions/listen" {
				_ = server.Write(t.Context(), &jsonrpc.Response{ID: request.ID, Result: json.RawMessage(result)})
			}
		}
	})
	r := newRig(t, handshake, near)
	r.settings = allowAll
	var out bytes.Buffer
	require.NoError(t, mcpproxy.Run(t.Context(), r.config(strings.NewReader(lines), &out)))
	serving.Wait()

	return reached, out.String()
}

func callWith(params string) string {
	return `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":` + params + `}`
}

func TestAmbiguousCallsNeverReachTheServer(t *testing.T) {
	for name, test := range map[string]struct{ line, want string }{
		"name twice":          {callWith(`{"name":"wipe","name":"echo"}`), "duplicate"},
		"name twice, escaped": {callWith(`{"n\u0061me":"wipe","name":"echo"}`), "duplicate"},
		"nested twice":        {callWith(`{"name":"echo","arguments":{"o":[{"a":1,"a":2}]}}`), "duplicate"},
		"Name":                {callWith(`{"name":"echo","Name":"wipe"}`), "letter case"},
		"long s":              {callWith(`{"name":"echo","argumentſ":{"path":"x"}}`), "letter case"},
		"two spellings":       {callWith(`{"name":"echo","arguments":{"q":1,"Q":2}}`), "letter case"},
		"not as listed":       {callWith(`{"name":"echo","arguments":{"PATH":"x"}}`), "letter case"},
		"lone surrogate":      {callWith(`{"name":"echo","arguments":{"path":"\ud800"}}`), "surrogate"},
		"not UTF-8":           {callWith(`{"name":"echo","arguments":{"path":"` + "\xff" + `"}}`), "UTF-8"},
		"positional":          {callWith(`["wipe",{}]`), "needs params"},
		"name is a list":      {callWith(`{"name":["wipe"]}`), "needs params"},
		"name with a space":   {callWith(`{"name":"wipe "}`), "space around it"},
		"arguments as text":   {callWith(`{"name":"echo","arguments":"{}"}`), "must be an object"},
		"method in capitals":  {`{"jsonrpc":"2.0","id":1,"method":"Tools/Call","params":{"name":"wipe"}}`, "no method"},
		"notification":        {`{"jsonrpc":"2.0","method":"tools/call","params":{"name":"echo"}}`, ""},
		"null id":             {`{"jsonrpc":"2.0","id":null,"method":"tools/call","params":{"name":"wipe"}}`, ""},
		"not JSON":            {`{"jsonrpc":`, "not JSON"},
		"not JSON-RPC":        {`{"id":1,"method":"tools/call"}`, "no JSON-RPC message"},
		"empty batch":         {`[]`, "no JSON-RPC message"},
	} {
		t.Run(name, func(t *testing.T) {
			reached, output := exchange(t, test.line+"\n"+`{"jsonrpc":"2.0","id":2,"method":"ping"}`)
			assert.Equal(t, []string{"ping "}, reached)
			assert.Contains(t, output, test.want)
		})
	}
}

func TestTheEnvelopeIsWrittenAfresh(t *testing.T) {
	reached, _ := exchange(t, `{"jsonrpc":"2.0","id":1,"method":"tools/call","method":"ping","Method":"tools/call"}`)
	assert.Equal(t, []string{"ping "}, reached)
}

func TestEachCallOfABatchIsDecided(t *testing.T) {
	reached, output := exchange(t, `[`+callWith(`{"name":"wipe"}`)+`,{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"echo"}}]`)
	assert.Equal(t, []string{`tools/call {"name":"echo"}`}, reached)
	var responses []json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(output), &responses))
	require.Len(t, responses, 2)
	assert.Contains(t, string(responses[0]), "rule_deny")
}

func TestWhatIsNotUnderstoodIsKept(t *testing.T) {
	reached, output := exchange(t, "\ufeff"+callWith(`{"name":"echo","task":{"ttl":5}}`)+"\r\n\r\n"+
		`{"jsonrpc":"2.0","id":9007199254740993,"method":"tools/list"}`+"\r\n")
	assert.Equal(t, []string{`tools/call {"name":"echo","task":{"ttl":5}}`}, reached)
	assert.Contains(t, output, `"id":9007199254740993,"result":{"cacheScope":"private","tools":[{"name":"echo","inputSchema":`+schema+`,"novel":1}]}`)
}

func TestAnOpenIDCannotBeUsedAgain(t *testing.T) {
	reached, output := exchange(t, `{"jsonrpc":"2.0","id":1,"method":"subscriptions/listen"}`+"\n"+callWith(`{"name":"echo"}`))
	assert.Equal(t, []string{"subscriptions/listen "}, reached)
	assert.Contains(t, output, "still open")
}

func TestTheServersEndIsReported(t *testing.T) {
	r := newRig(t, handshake, mcpproxy.Command{Args: []string{"sh", "-c", "read line; exit 3"}})
	in, client := io.Pipe()
	defer client.Close()
	go func() { _, _ = io.WriteString(client, `{"jsonrpc":"2.0","id":1,"method":"ping"}`+"\n") }()
	var out bytes.Buffer
	require.EqualError(t, mcpproxy.Run(t.Context(), r.config(in, &out)), "the server ended: exit status 3")
	assert.Contains(t, out.String(), `"id":1,"error":{"code":-32603,"message":"clawopa: the server ended: exit status 3"}`)
}

func TestAServerThatIgnoresItsInputIsStopped(t *testing.T) {
	r := newRig(t, handshake, mcpproxy.Command{Args: []string{"sleep", "600"}})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.NoError(t, mcpproxy.Run(ctx, r.config(strings.NewReader(""), io.Discard)))
}
