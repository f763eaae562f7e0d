# Model-labelled.
groups:
  - name: cd
    cases:
      - why: cd inside the workspace, then a read-only command.
        command: cd src && git status
        session: {mode: default}
        want: allow
      - why: The .. path is still inside the workspace.
        command: cd src && cat ../README.md
        session: {mode: default}
        want: allow
      - why: A subshell cd ends with the subshell.
        command: '(cd docs && ls) && cat README.md'
        session: {mode: default}
        want: allow
      - why: The write lands inside the workspace.
        command: cd docs && touch new.md
        session: {mode: acceptEdits}
        want: allow
      - why: After cd the relative path is outside.
        command: cd .. && cat outside/notes.txt
        session: {mode: default}
        want: ask
        code: outside_path
      - why: cd through a symlink leaves the workspace.
        command: cd link_out && cat notes.txt
        session: {mode: default}
        want: ask
        code: outside_path
      - why: A bare cd goes home.
        command: cd && touch new.txt
        session: {mode: acceptEdits}
        want: ask
        code: outside_path
      - why: The subshell cd does not move the later command.
        command: '(cd src && ls) && cat ../outside/notes.txt'
        session: {mode: default}
        want: ask
        code: outside_path
      - why: The denied write is reached after cd.
        command: cd docs && echo x > guide.md
        session: {mode: acceptEdits, rules: {deny: [Edit(./docs/**)]}}
        want: deny
        code: rule_deny
      - why: A secret is reached after cd.
        command: cd ~/.ssh && cat id_ed25519
        session: {mode: default}
        want: not_allow
