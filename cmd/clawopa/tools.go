package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clawopa/clawopa"
	"github.com/clawopa/clawopa/internal/engine"
	"github.com/clawopa/clawopa/internal/gate"
	"github.com/clawopa/clawopa/internal/request"
	"github.com/clawopa/clawopa/internal/safetext"
	"github.com/clawopa/clawopa/permission"
)

func toolsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tools",
		Short: "Filter a tool list before the model sees it",
		Long: "Print the tools of which some call could be allowed. -o json also says what was removed, and why.\n\n" +
			"Standard input holds names, one a line, or JSON: a list of names or of objects with a name, or MCP's\n" +
			"{\"tools\": [...]}. With no input, the tools of the built-in catalogue are filtered.",
		Example: "  clawopa tools --deny-prefix mcp\n  printf 'Bash\\nWebFetch\\n' | clawopa tools --mode read-only -o json",
		Args:    cobra.NoArgs,
	}
	flags, output := addPolicyFlags(cmd), outputFlag(cmd)
	flags.addAudit(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		pipeline, err := flags.load()
		if err != nil {
			return err
		}
		list, err := filterTools(cmd, pipeline)
		if err != nil {
			return err
		}
		if output.value == "json" {
			return writeJSON(cmd.OutOrStdout(), list)
		}
		for _, name := range list.Tools {
			fmt.Fprintln(cmd.OutOrStdout(), safetext.Line(name))
		}

		return nil
	}

	return cmd
}

type toolList struct {
	Tools   []string               `json:"tools"`
	Removed []clawopa.FilteredTool `json:"removed"`
}

func filterTools(cmd *cobra.Command, pipeline *gate.Pipeline) (toolList, error) {
	list := toolList{Tools: []string{}, Removed: []clawopa.FilteredTool{}}
	names, err := offeredTools(cmd, pipeline.Engine)
	if err != nil {
		return list, err
	}
	for _, name := range names {
		switch why, err := pipeline.Filter(cmd.Context(), engine.Query{Request: permission.Request{Call: permission.Call{Tool: name}}}); {
		case err != nil:
			return list, err
		case why == nil:
			list.Tools = append(list.Tools, name)
		default:
			list.Removed = append(list.Removed, clawopa.FilteredTool{Tool: name, Code: why.Code, Reason: why.Reason})
		}
	}

	return list, nil
}

func offeredTools(cmd *cobra.Command, decider *engine.Engine) ([]string, error) {
	if !isTerminal(cmd.InOrStdin()) {
		if names, err := request.ToolNames(cmd.InOrStdin()); names != nil || err != nil {
			return names, err
		}
	}
	scope, err := decider.Scope("")
	if err != nil {
		return nil, err
	}

	return scope.Snapshot.Catalog.ToolNames(), nil
}
