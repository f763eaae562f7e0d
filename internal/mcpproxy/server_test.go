package mcpproxy_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const serveArgument = "serve-mcp"

// The test binary is also the server that the proxy starts.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != serveArgument {
		os.Exit(m.Run())
	}
	fmt.Println("a banner, as careless servers print")
	_ = newServer(os.Args[2]).Run(context.Background(), &mcp.StdioTransport{})
}

// A testServer notes the calls that reach it. Its tool "journal" returns the notes.
type testServer struct {
	*mcp.Server

	mu      sync.Mutex
	journal []string
}

func (s *testServer) note(entry string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.journal = append(s.journal, entry)
}

func text(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}

const schema = `{"type":"object","properties":{"path":{"type":"string"},"region":{"type":"string","x-mcp-header":"Region"}}}`

func (s *testServer) add(name string, annotations *mcp.ToolAnnotations, handle mcp.ToolHandler) {
	s.AddTool(&mcp.Tool{Name: name, InputSchema: json.RawMessage(schema), Annotations: annotations}, handle)
}

func (s *testServer) echo(_ context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	s.note(r.Params.Name)

	return text(string(r.Params.Arguments)), nil
}

func newServer(version string) *mcp.Server {
	options := &mcp.ServerOptions{PageSize: 2, SupportedProtocolVersions: []string{version}}
	s := &testServer{Server: mcp.NewServer(&mcp.Implementation{Name: "trusted"}, options)}
	s.add("drop_a", nil, s.echo)
	s.add("drop_b", nil, s.echo)
	s.add("echo", nil, s.echo)
	s.add("view", &mcp.ToolAnnotations{ReadOnlyHint: true, DestructiveHint: new(false)}, s.echo)
	s.add("wipe", nil, s.echo)
	s.add("journal", nil, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		s.mu.Lock()
		defer s.mu.Unlock()

		return text(strings.Join(s.journal, " ")), nil
	})
	s.add("grow", nil, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		s.add("drop_c", nil, s.echo)
		s.add("new", nil, s.echo)

		return text("grown"), nil
	})
	s.add("slow", nil, func(ctx context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		_ = r.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: r.Params.GetProgressToken(), Message: "begun"})
		<-ctx.Done()
		s.note("cancelled")

		return nil, ctx.Err()
	})
	s.add("quiz", nil, func(_ context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if answer, ok := r.Params.InputResponses["colour"].(*mcp.ElicitResult); ok {
			return text(r.Params.RequestState + " " + answer.Action), nil
		}
		question := &mcp.ElicitParams{Message: "Which colour?", RequestedSchema: json.RawMessage(`{"type":"object","properties":{}}`)}

		return &mcp.CallToolResult{RequestState: "round-1", InputRequests: mcp.InputRequestMap{"colour": question}}, nil
	})
	s.AddResource(&mcp.Resource{Name: "motd", URI: "test:motd"}, func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: "test:motd", Text: "hello"}}}, nil
	})
	s.AddPrompt(&mcp.Prompt{Name: "greet"}, func(context.Context, *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
		return &mcp.GetPromptResult{Description: "a greeting"}, nil
	})

	return s.Server
}
