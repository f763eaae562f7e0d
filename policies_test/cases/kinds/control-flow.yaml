# Model-labelled.
groups:
  - name: control-flow
    cases:
      - why: A loop over a workspace glob.
        command: for f in src/*.go; do echo "== $f"; head -n 3 "$f"; done
        session: {mode: default}
        want: allow
      - why: The loop body has a rule.
        command: for i in 1 2 3; do npm test; done
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: The test and both branches are read-only.
        command: if [ -f package.json ]; then cat package.json; else echo missing; fi
        session: {mode: default}
        want: allow
      - why: A subshell of read-only commands.
        command: '(git status; ls docs)'
        session: {mode: default}
        want: allow
      - why: A brace group of read-only commands.
        command: '{ echo top; head -n 2 README.md; } | wc -l'
        session: {mode: default}
        want: allow
      - why: Denied program in a condition.
        command: if curl -s https://example.com; then echo up; fi
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: Denied program in a function that is called.
        command: get() { curl https://example.com; }; get
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: an unknown value is harmless as an echo argument
        command: while read -r line; do echo "$line"; done < README.md
        session: {mode: default}
        want: allow
