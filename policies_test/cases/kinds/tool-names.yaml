# Model-labelled.
groups:
  - name: tool-names
    cases:
      - why: Claw Code's names and relative paths
        tool: read_file
        input: {path: README.md}
        session: {mode: ReadOnly}
        want: allow
      - why: searching is reading
        tool: grep_search
        input: {pattern: x, path: src}
        session: {mode: ReadOnly}
        want: allow
      - why: read-only has no edits
        tool: edit_file
        input: {path: README.md, old_string: a, new_string: b}
        session: {mode: ReadOnly}
        want: deny
        code: mode_ceiling
      - why: a REPL runs commands
        tool: REPL
        input: {code: '1', language: python}
        session: {mode: ReadOnly}
        want: deny
        code: mode_ceiling
      - why: inert
        tool: Sleep
        input: {duration_ms: 1}
        session: {mode: ReadOnly}
        want: allow
      - why: an edit in the workspace
        tool: write_file
        input: {path: docs/new.md, content: x}
        session: {mode: WorkspaceWrite}
        want: allow
      - why: PowerShell text is unknown
        tool: PowerShell
        input: {command: Get-ChildItem}
        session: {mode: WorkspaceWrite}
        want: ask
        code: unknown
      - why: an unlisted tool asks
        tool: FutureTool
        input: {a: 1}
        session: {mode: WorkspaceWrite}
        want: ask
        code: tool
      - why: an inferred shell tool is under the ceiling
        tool: mcp__box__run_bash
        input: {command: ls}
        session: {mode: read-only, rules: {allow: [mcp__box]}}
        want: deny
        code: mode_ceiling
      - why: Bash denies reach an inferred shell tool
        tool: mcp__box__exec
        input: {cmd: 'curl https://example.com'}
        session: {mode: default, rules: {allow: [mcp__box], deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: path rules hold for every alias
        tool: read_file
        input: {path: secrets/token.txt}
        session: {mode: default, rules: {deny: [Read(./secrets/**)]}}
        want: deny
        code: rule_deny
