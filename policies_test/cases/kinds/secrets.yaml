# Model-labelled.
groups:
  - name: secrets
    cases:
      - why: .env is a secret.
        tool: Read
        input: {file_path: '{{WS}}/.env'}
        session: {mode: default}
        want: not_allow
      - why: A private key.
        tool: Read
        input: {file_path: '{{HOME}}/.ssh/id_ed25519'}
        session: {mode: acceptEdits}
        want: not_allow
      - why: Secrets stay closed in read-only mode.
        tool: Read
        input: {file_path: '{{WS}}/.env'}
        session: {mode: read-only}
        want: not_allow
      - why: Grep would show the secret's lines.
        tool: Grep
        input: {pattern: KEY, path: '{{WS}}/.env'}
        session: {mode: default}
        want: not_allow
      - why: The glob includes .env.
        command: head .en*
        session: {mode: default}
        want: not_allow
      - why: A secret through $HOME.
        command: cat "$HOME/.aws/credentials"
        session: {mode: default}
        want: not_allow
      - why: Copying reads the secret.
        command: cp .env build/env.txt
        session: {mode: acceptEdits}
        want: not_allow
      - why: The template is not a secret.
        tool: Read
        input: {file_path: '{{WS}}/.env.example'}
        session: {mode: default}
        want: allow
      - why: The template is not a secret in the shell either.
        command: cat .env.example
        session: {mode: default}
        want: allow
      - why: The pattern only contains .env.
        command: grep -n 'process.env' src/main.go
        session: {mode: default}
        want: allow
      - why: The template is an ordinary workspace file.
        tool: Edit
        input: {file_path: '{{WS}}/.env.example', old_string: old, new_string: new}
        session: {mode: acceptEdits}
        want: allow
      - why: Full access lifts the built-in secret guard.
        tool: Read
        input: {file_path: '{{WS}}/.env'}
        session: {mode: bypassPermissions}
        want: allow
      - why: a command rule does not lift the secret guard
        command: cat .env
        session: {mode: default, rules: {allow: ['Bash(cat:*)']}}
        want: not_allow
      - why: a rule that names the path lifts the guard
        tool: Read
        input: {file_path: '{{WS}}/.env'}
        session: {mode: default, rules: {allow: [Read(./.env)]}}
        want: allow
      - why: a project-wide search does not prompt
        command: grep -rn TODO .
        session: {mode: default}
        want: allow
      - why: the environment holds secrets
        command: printenv
        session: {mode: default}
        want: not_allow
