# Model-labelled.
groups:
  - name: edit-deny
    cases:
      - why: Edit rules cover Write and new files.
        tool: Write
        input: {file_path: '{{WS}}/docs/sub/new.md', content: "hello\n"}
        session: {mode: acceptEdits, rules: {deny: [Edit(./docs/**)]}}
        want: deny
        code: rule_deny
      - why: A symlink to the denied file.
        tool: Write
        input: {file_path: '{{WS}}/link_env', content: "hello\n"}
        session: {mode: bypassPermissions, rules: {deny: [Edit(./.env)]}}
        want: deny
        code: rule_deny
      - why: sed -i writes the denied path.
        command: sed -i 's/a/b/' docs/guide.md
        session: {mode: acceptEdits, rules: {allow: ['Bash(sed:*)'], deny: [Edit(./docs/**)]}}
        want: deny
        code: rule_deny
      - why: Moving a file away changes the denied path.
        command: mv docs/guide.md build/
        session: {mode: acceptEdits, rules: {deny: [Edit(./docs/**)]}}
        want: deny
        code: rule_deny
      - why: An Edit deny does not stop reading.
        command: cat docs/guide.md
        session: {mode: default, rules: {deny: [Edit(./docs/**)]}}
        want: allow
      - why: The denied path is only text.
        command: echo 'see docs/guide.md' >> README.md
        session: {mode: acceptEdits, rules: {deny: [Edit(./docs/**)]}}
        want: allow
