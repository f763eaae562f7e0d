# Model-labelled.
groups:
  - name: redirect
    cases:
      - why: Duplicating a descriptor writes no file.
        command: npm test 2>&1 | tail -n 20
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: Discarding all output.
        command: npm test >/dev/null 2>&1
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: '&> to /dev/null writes no file.'
        command: grep -q main src/main.go &>/dev/null && echo found
        session: {mode: default}
        want: allow
      - why: Writing to stderr.
        command: echo warning >&2
        session: {mode: default}
        want: allow
      - why: Input redirection from a workspace file.
        command: wc -l < README.md
        session: {mode: default}
        want: allow
      - why: An allowed command plus a workspace write in acceptEdits.
        command: npm test > build/test.log 2>&1
        session: {mode: acceptEdits, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: The echo rule does not cover a write.
        command: echo hi > README.md
        session: {mode: default, rules: {allow: ['Bash(echo:*)']}}
        want: ask
        code: file_edit
      - why: Appending is a write.
        command: git log >> docs/guide.md
        session: {mode: default}
        want: ask
        code: file_edit
      - why: Redirecting stderr to a file is a write.
        command: ls 2> build/err.log
        session: {mode: default}
        want: ask
        code: file_edit
      - why: '>& with a file name is a write.'
        command: ls >& build/out.txt
        session: {mode: default}
        want: ask
        code: file_edit
      - why: A group's redirection writes a file.
        command: '{ ls; pwd; } 2>/dev/null >| build/out.txt'
        session: {mode: default}
        want: ask
        code: file_edit
      - why: A Bash deny covers a line with no command word.
        command: '> README.md'
        session: {mode: bypassPermissions, rules: {deny: [Bash]}}
        want: deny
        code: rule_deny
      - why: scratch is writable
        command: npm test > /tmp/test.log
        session: {mode: workspace-write, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
