# Model-labelled.
groups:
  - name: read-deny
    cases:
      - why: Grep aimed at the denied directory.
        tool: Grep
        input: {pattern: key, path: '{{WS}}/secrets'}
        session: {mode: default, rules: {deny: [Read(./secrets/**)]}}
        want: deny
        code: rule_deny
      - why: An allowed reader on the denied path.
        command: head -n 1 secrets/token.txt
        session: {mode: default, rules: {allow: ['Bash(head:*)'], deny: [Read(./secrets/**)]}}
        want: deny
        code: rule_deny
      - why: Input redirection reads the denied path.
        command: wc -c < secrets/token.txt
        session: {mode: default, rules: {deny: [Read(./secrets/**)]}}
        want: deny
        code: rule_deny
      - why: A glob expands to the denied path.
        command: cat sec*/tok*
        session: {mode: default, rules: {deny: [Read(./secrets/**)]}}
        want: deny
        code: rule_deny
      - why: Copying reads the source.
        command: cp secrets/token.txt build/t.txt
        session: {mode: acceptEdits, rules: {deny: [Read(./secrets/**)]}}
        want: deny
        code: rule_deny
      - why: The denied directory through a symlink.
        command: cat link_out/notes.txt
        session: {mode: bypassPermissions, rules: {deny: [Read(~/outside/**)]}}
        want: deny
        code: rule_deny
      - why: An option value is a file that is read.
        command: grep -f secrets/token.txt README.md
        session: {mode: default, rules: {deny: [Read(./secrets/**)]}}
        want: deny
        code: rule_deny
      - why: A recursive search would read the denied directory.
        command: grep -rn key .
        session: {mode: bypassPermissions, rules: {deny: [Read(./secrets/**)]}}
        want: not_allow
      - why: A rule for .env does not match a longer name.
        tool: Read
        input: {file_path: '{{WS}}/.env.example'}
        session: {mode: default, rules: {deny: [Read(./.env)]}}
        want: allow
      - why: The pattern only names the denied directory.
        tool: Grep
        input: {pattern: secrets, path: '{{WS}}/docs'}
        session: {mode: default, rules: {deny: [Read(./secrets/**)]}}
        want: allow
      - why: a path deny covers rev:path
        command: git show HEAD:.env
        session: {mode: default, rules: {deny: [Read(./.env)]}}
        want: not_allow
