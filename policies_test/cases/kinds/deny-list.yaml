# Model-labelled.
groups:
  - name: deny-list
    cases:
      - why: names compare case-insensitively
        tool: Read
        input: {file_path: '{{WS}}/README.md'}
        session: {mode: workspace-write, deny_tools: [READ]}
        want: deny
        code: tool_denied
      - why: aliases are one tool
        tool: bash
        input: {command: ls}
        session: {mode: workspace-write, deny_tools: [BashTool]}
        want: deny
        code: tool_denied
      - why: a name is not a prefix
        tool: Read
        input: {file_path: '{{WS}}/README.md'}
        session: {mode: workspace-write, deny_tools: [Rea]}
        want: allow
      - why: a prefix beats an allow rule, in any case
        tool: MCPTool
        input: {}
        session: {mode: workspace-write, deny_prefixes: [mcp], rules: {allow: [MCPTool]}}
        want: deny
        code: prefix_denied
      - why: deny lists hold in every mode
        tool: mcp__db__query
        input: {}
        session: {mode: danger-full-access, deny_prefixes: [MCP__db]}
        want: deny
        code: prefix_denied
      - why: other tools are untouched
        tool: Read
        input: {file_path: '{{WS}}/README.md'}
        session: {mode: workspace-write, deny_prefixes: [mcp]}
        want: allow
      - why: simple mode leaves three tools
        tool: Grep
        input: {pattern: x, path: '{{WS}}/src'}
        session: {mode: workspace-write, flags: {simple: true}}
        want: deny
        code: simple_mode
      - why: simple mode has Edit but not Write
        tool: Write
        input: {file_path: '{{WS}}/a.txt', content: x}
        session: {mode: workspace-write, flags: {simple: true}}
        want: deny
        code: simple_mode
      - why: simple mode keeps Read
        tool: FileReadTool
        input: {file_path: '{{WS}}/README.md'}
        session: {mode: workspace-write, flags: {simple: true}}
        want: allow
      - why: simple mode keeps Edit
        tool: FileEditTool
        input: {file_path: '{{WS}}/README.md', old_string: a, new_string: b}
        session: {mode: workspace-write, flags: {simple: true}}
        want: allow
      - why: simple mode keeps Bash
        tool: BashTool
        input: {command: ls}
        session: {mode: workspace-write, flags: {simple: true}}
        want: allow
      - why: tool mode prompt
        tool: Read
        input: {file_path: '{{WS}}/README.md'}
        session: {mode: workspace-write, tool_modes: {read_file: prompt}}
        want: ask
        code: tool_mode_prompt
      - why: tool mode deny
        tool: Edit
        input: {file_path: '{{WS}}/README.md', old_string: a, new_string: b}
        session: {mode: workspace-write, tool_modes: {Edit: deny}}
        want: deny
        code: tool_mode_deny
      - why: tool mode allow
        tool: WebSearch
        input: {query: go}
        session: {mode: default, tool_modes: {WebSearch: allow}}
        want: allow
      - why: a deny rule beats tool mode allow
        command: ls; curl https://example.com
        session: {mode: default, tool_modes: {Bash: allow}, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
