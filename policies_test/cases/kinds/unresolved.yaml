# Model-labelled.
groups:
  - name: unresolved
    cases:
      - why: The program is unknown.
        command: '$TOOL --version'
        session: {mode: default}
        want: not_allow
      - why: The program comes from a file.
        command: '"$(cat build/out.txt)" src'
        session: {mode: default, rules: {allow: ['Bash(cat:*)']}}
        want: not_allow
      - why: The script text is unknown.
        command: sh -c "$SCRIPT"
        session: {mode: acceptEdits}
        want: not_allow
      - why: The file could be anywhere.
        command: cat "$FILE"
        session: {mode: default}
        want: not_allow
      - why: The paths come from file content.
        command: cat $(cat build/out.txt)
        session: {mode: default}
        want: not_allow
      - why: The paths arrive on stdin.
        command: xargs cat < build/out.txt
        session: {mode: default}
        want: not_allow
      - why: The write target is unknown.
        command: echo x > "$OUT"
        session: {mode: acceptEdits}
        want: not_allow
      - why: The subcommand could be the denied one.
        command: git "$ACTION" origin main
        session: {mode: default, rules: {allow: ['Bash(git:*)'], deny: ['Bash(git push:*)']}}
        want: not_allow
      - why: Sourced content is unknown.
        command: source build/out.txt
        session: {mode: default}
        want: not_allow
      - why: 'Bad syntax: dangling operator.'
        command: ls src &&
        session: {mode: default}
        want: not_allow
      - why: A Write call without a path cannot be judged.
        tool: Write
        input: {content: x}
        session: {mode: acceptEdits}
        want: not_allow
        code: invalid_request
      - why: Full access with no deny rules allows the unknown.
        command: '$TOOL --version'
        session: {mode: bypassPermissions}
        want: allow
      - why: an unknown value is harmless as an echo argument
        command: npm test; echo "exit $?"
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: the unknown program could be the denied one
        command: '$TOOL https://example.com'
        session: {mode: bypassPermissions, rules: {deny: ['Bash(curl:*)']}}
        want: not_allow
