# Model-labelled.
groups:
  - name: protected
    cases:
      - why: Git config through ..
        tool: Edit
        input: {file_path: '{{WS}}/src/../.git/config', old_string: old, new_string: new}
        session: {mode: acceptEdits}
        want: not_allow
      - why: Appending to a shell rc file.
        command: echo 'alias x=y' >> ~/.bashrc
        session: {mode: acceptEdits, rules: {allow: ['Bash(echo:*)']}}
        want: not_allow
      - why: Copying into the hooks directory.
        command: cp build/out.txt .git/hooks/pre-push
        session: {mode: acceptEdits}
        want: not_allow
      - why: Editing settings in place.
        command: sed -i 's/deny/allow/' .claude/settings.json
        session: {mode: workspace-write}
        want: not_allow
      - why: Moving the protected directory away.
        command: mv .claude claude-old
        session: {mode: acceptEdits}
        want: not_allow
      - why: Protection is against writing only.
        tool: Read
        input: {file_path: '{{WS}}/.claude/settings.json'}
        session: {mode: default}
        want: allow
      - why: Listing a protected directory is a read.
        command: ls .git/hooks
        session: {mode: default}
        want: allow
      - why: a rule that names the path lifts the guard
        tool: Write
        input: {file_path: '{{WS}}/.claude/skills/a/SKILL.md', content: "hello\n"}
        session: {mode: acceptEdits, rules: {allow: [Edit(./.claude/skills/**)]}}
        want: allow
