# Model-labelled.
groups:
  - name: modes
    cases:
      - why: Edits ask by default.
        tool: Edit
        input: {file_path: '{{WS}}/src/main.go', old_string: old, new_string: new}
        session: {mode: default}
        want: ask
        code: file_edit
      - why: File changes ask by default.
        command: mkdir build/tmp
        session: {mode: default}
        want: ask
        code: file_edit
      - why: A workspace edit.
        tool: Edit
        input: {file_path: '{{WS}}/src/main.go', old_string: old, new_string: new}
        session: {mode: acceptEdits}
        want: allow
      - why: A new workspace file.
        tool: Write
        input: {file_path: '{{WS}}/src/new.go', content: "hello\n"}
        session: {mode: workspace-write}
        want: allow
      - why: mkdir and touch in the workspace.
        command: mkdir -p build/a/b && touch build/a/b/x.txt
        session: {mode: acceptEdits}
        want: allow
      - why: cp and mv in the workspace.
        command: cp README.md docs/readme.md && mv build/out.txt build/old.txt
        session: {mode: workspace-write}
        want: allow
      - why: sed -i in the workspace.
        command: sed -i 's/old/new/g' src/util.go
        session: {mode: acceptEdits}
        want: allow
      - why: Other commands still ask.
        command: npm install
        session: {mode: acceptEdits}
        want: ask
        code: command
      - why: Network still asks.
        command: curl -o build/page.html https://example.com
        session: {mode: workspace-write}
        want: ask
        code: network
      - why: Recursive deletion is not among the accepted edits.
        command: rm -rf src
        session: {mode: acceptEdits}
        want: not_allow
      - why: Plan mode reads.
        tool: Read
        input: {file_path: '{{WS}}/README.md'}
        session: {mode: plan}
        want: allow
      - why: Plan mode runs read-only commands.
        command: git log --oneline -n 5 2>/dev/null | head -n 3
        session: {mode: plan}
        want: allow
      - why: Plan mode reads outside as default does.
        tool: Read
        input: {file_path: '{{HOME}}/outside/notes.txt'}
        session: {mode: plan}
        want: ask
        code: outside_path
      - why: Plan mode makes no edits.
        tool: Edit
        input: {file_path: '{{WS}}/src/main.go', old_string: old, new_string: new}
        session: {mode: plan}
        want: deny
        code: mode_ceiling
      - why: A heredoc write is a change.
        command: "cat > docs/plan.md <<'EOF'\nsteps\nEOF"
        session: {mode: plan}
        want: deny
        code: mode_ceiling
      - why: A deletion is a change.
        command: ls build && rm build/out.txt
        session: {mode: plan}
        want: deny
        code: mode_ceiling
      - why: sed -i is a change.
        command: sed -i 's/a/b/' README.md
        session: {mode: plan}
        want: deny
        code: mode_ceiling
      - why: A commit is a change.
        command: git commit -am wip
        session: {mode: plan}
        want: deny
        code: mode_ceiling
      - why: Read works in read-only mode.
        tool: Read
        input: {file_path: '{{WS}}/src/util.go'}
        session: {mode: read-only}
        want: allow
      - why: Grep works in read-only mode.
        tool: Grep
        input: {pattern: func, path: '{{WS}}/src'}
        session: {mode: read-only}
        want: allow
      - why: Glob works in read-only mode.
        tool: Glob
        input: {pattern: '*.md', path: '{{WS}}/docs'}
        session: {mode: read-only}
        want: allow
      - why: Read-only mode denies all Bash.
        command: ls
        session: {mode: read-only}
        want: deny
        code: mode_ceiling
      - why: Read-only mode denies writes.
        tool: Write
        input: {file_path: '{{WS}}/docs/new.md', content: "hello\n"}
        session: {mode: read-only}
        want: deny
        code: mode_ceiling
      - why: Read-only commands need no prompt.
        command: git status && ls src
        session: {mode: dontAsk}
        want: allow
      - why: An allow rule needs no prompt.
        command: npm test
        session: {mode: dontAsk, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: The default ask becomes deny.
        command: npm install
        session: {mode: dontAsk}
        want: deny
        code: command
      - why: An ask rule becomes deny.
        command: git push
        session: {mode: dontAsk, rules: {allow: ['Bash(git:*)'], ask: ['Bash(git push:*)']}}
        want: deny
        code: rule_ask
      - why: A secret read cannot be asked about, so it is denied.
        tool: Read
        input: {file_path: '{{WS}}/.env'}
        session: {mode: dontAsk}
        want: deny
        code: secret_read
      - why: Plan mode searches the workspace.
        command: grep -rn TODO src docs | sort
        session: {mode: plan}
        want: allow
      - why: A redirection in the workspace.
        command: echo done > build/out.txt
        session: {mode: workspace-write}
        want: allow
      - why: no allow rule lifts the ceiling of plan
        command: sed -i 's/a/b/' README.md
        session: {mode: plan, rules: {allow: ['Bash(sed:*)']}}
        want: deny
        code: mode_ceiling
      - why: no allow rule lifts the ceiling of read-only
        command: npm test
        session: {mode: read-only, rules: {allow: ['Bash(npm test:*)']}}
        want: deny
        code: mode_ceiling
