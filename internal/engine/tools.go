package engine

import (
	"encoding/json"
	"strings"

	"github.com/clawopa/clawopa/internal/catalog"
	"github.com/clawopa/clawopa/internal/inference"
	"github.com/clawopa/clawopa/permission"
)

func lower(name string) string { return strings.ToLower(name) }

// describe returns the tool of a call, with what the settings or the embedder
// say of it, and the arguments to read.
func (e *Engine) describe(scope *Scope, call permission.Call, arguments inference.Arguments) (*catalog.Tool, inference.Arguments, error) {
	tool := scope.Snapshot.Catalog.Tool(call.Tool)
	if extract := e.Tool(call.Tool).Effects; extract != nil && !tool.Listed {
		effects, err := extract(call)
		if err != nil {
			return nil, nil, inference.Invalid("%s: %w", call.Tool, err)
		}

		return withEffects(*tool, effects)
	}

	return withDeclared(tool, scope.Settings.Tools), arguments, nil
}

func argument(role catalog.Role, names ...string) catalog.Argument {
	return catalog.Argument{Names: names, Role: role, List: true, Recursive: true}
}

// withEffects recasts effects as the arguments of a tool that they describe in full.
func withEffects(tool catalog.Tool, effects permission.Effects) (*catalog.Tool, inference.Arguments, error) {
	tool.Arguments, tool.Listed = nil, true
	arguments := inference.Arguments{}
	for _, part := range []struct {
		role   catalog.Role
		values []string
	}{
		{catalog.RoleRead, effects.Reads},
		{catalog.RoleWrite, effects.Writes},
		{catalog.RoleDelete, effects.Deletes},
		{catalog.RoleShell, effects.Commands},
		{catalog.RoleURL, effects.URLs},
	} {
		for _, value := range part.values {
			name := string(part.role) + " " + value
			raw, err := json.Marshal(value)
			if err != nil {
				return nil, nil, err
			}
			arguments[name], tool.Arguments = raw, append(tool.Arguments, argument(part.role, name))
		}
	}

	return &tool, arguments, nil
}
