# Model-labelled.
groups:
  - name: precedence
    cases:
      - why: Deny beats an identical allow.
        command: git push
        session: {mode: default, rules: {allow: ['Bash(git push:*)'], deny: ['Bash(git push:*)']}}
        want: deny
        code: rule_deny
      - why: Ask beats a blanket allow.
        command: git push origin main
        session: {mode: default, rules: {allow: [Bash], ask: ['Bash(git push:*)']}}
        want: ask
        code: rule_ask
      - why: Ask applies to a later command of a list.
        command: git add -A && git push
        session: {mode: default, rules: {allow: ['Bash(git:*)'], ask: ['Bash(git push:*)']}}
        want: ask
        code: rule_ask
      - why: A later deny outranks an earlier ask.
        command: git push && curl https://example.com
        session: {mode: default, rules: {ask: ['Bash(git push:*)'], deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: A bare Bash deny covers read-only commands.
        command: ls
        session: {mode: default, rules: {deny: [Bash]}}
        want: deny
        code: rule_deny
      - why: Ask beats acceptEdits.
        tool: Edit
        input: {file_path: '{{WS}}/package.json', old_string: old, new_string: new}
        session: {mode: acceptEdits, rules: {ask: [Edit(./package.json)]}}
        want: ask
        code: rule_ask
      - why: Ask beats the workspace read default.
        tool: Read
        input: {file_path: '{{WS}}/docs/guide.md'}
        session: {mode: default, rules: {ask: [Read(./docs/**)]}}
        want: ask
        code: rule_ask
      - why: The ask rule names another file.
        tool: Edit
        input: {file_path: '{{WS}}/src/util.go', old_string: old, new_string: new}
        session: {mode: acceptEdits, rules: {ask: [Edit(./package.json)]}}
        want: allow
      - why: Denying Bash does not deny Read.
        tool: Read
        input: {file_path: '{{WS}}/README.md'}
        session: {mode: default, rules: {deny: [Bash]}}
        want: allow
      - why: an ask rule holds in bypassPermissions
        command: git push
        session: {mode: bypassPermissions, rules: {ask: ['Bash(git push:*)']}}
        want: ask
        code: rule_ask
