# Model-labelled.
groups:
  - name: quoted-operators
    cases:
      - why: An escaped pipe in double quotes is regex.
        command: grep -n "open\|close" src/util.go
        session: {mode: default}
        want: allow
      - why: Parentheses and a pipe inside quotes.
        command: go test -run "TestRoute/(get|post)" ./...
        session: {mode: default, rules: {allow: ['Bash(go test:*)']}}
        want: allow
      - why: A trailing dollar is literal.
        command: go test -run TestRoute$ ./...
        session: {mode: default, rules: {allow: ['Bash(go test:*)']}}
        want: allow
      - why: Operators inside quotes.
        command: echo 'a && b; c || d &'
        session: {mode: default}
        want: allow
      - why: A quoted > is not a redirection.
        command: grep -n 'x > 0' src/main.go
        session: {mode: default}
        want: allow
      - why: An escaped semicolon is an argument.
        command: echo one \; two
        session: {mode: default}
        want: allow
      - why: Empty strings, a hash and a semicolon are message text.
        command: "git commit -m 'Fix parser' -m '' -m 'Closes #12; see notes'"
        session: {mode: default, rules: {allow: ['Bash(git commit:*)']}}
        want: allow
      - why: A leading comment line runs nothing.
        command: "# count the functions\ngrep -c func src/main.go"
        session: {mode: default}
        want: allow
      - why: Brace expansion to two workspace files.
        command: wc -l src/{main,util}.go
        session: {mode: default}
        want: allow
      - why: A backslash does not escape a closing single quote.
        command: echo 'a\'; curl https://example.com
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
