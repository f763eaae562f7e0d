# Deny rules that hold a redirection. Model-labelled.
groups:
  - session:
      mode: bypassPermissions
      rules: {deny: ['Bash(ls > *)', 'Bash(echo * > /etc/*)', 'Bash(psql < drop.sql)', 'Bash(> notes.txt)']}
    deny:
      - ls > x
      - CI=1 ls >>x
      - sh -c 'ls > x'
      - timeout 5 ls > x
      - "{ ls; } > x"
      - ls > "$F"
      - cd /etc && echo a > hosts
      - '> ./x ls'
      - psql <./drop.sql
      - '> notes.txt'
    allow:
      - ls
      - ls > /dev/null
      - ls; echo a > x
      - echo a > etc/hosts
      - psql > drop.sql
      - "cat <<'EOF'\nls > x\nEOF"
  - session: {mode: bypassPermissions}
    ask: [rm -rf /tmp]
    allow: [rm -rf /tmp/clawopa-case, find /tmp -maxdepth 1 -name 'clawopa-case*.log' -delete]
