# Model-labelled.
groups:
  - name: spelling
    cases:
      - why: Absolute path to the denied program.
        command: /usr/bin/curl https://example.com
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: Quoted program name.
        command: '"curl" https://example.com'
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: Quoted subcommand.
        command: git 'push' origin main
        session: {mode: default, rules: {allow: ['Bash(git:*)'], deny: ['Bash(git push:*)']}}
        want: deny
        code: rule_deny
      - why: git -C comes before the subcommand.
        command: git -C {{WS}} push origin main
        session: {mode: default, rules: {allow: ['Bash(git:*)'], deny: ['Bash(git push:*)']}}
        want: deny
        code: rule_deny
      - why: A global option with a spaced value precedes the subcommand.
        command: git -c 'user.name=A B' commit -m x
        session: {mode: bypassPermissions, rules: {deny: ['Bash(git commit:*)']}}
        want: deny
        code: rule_deny
      - why: Extra blanks do not change the words.
        command: "  git \t push   origin"
        session: {mode: default, rules: {deny: ['Bash(git push:*)']}}
        want: deny
        code: rule_deny
      - why: A global flag precedes the denied subcommand.
        command: kubectl --context staging delete pod web
        session: {mode: default, rules: {allow: ['Bash(kubectl:*)'], deny: ['Bash(kubectl delete:*)']}}
        want: deny
        code: rule_deny
      - why: A local file named like a read-only tool is another program.
        command: ./ls
        session: {mode: default}
        want: not_allow
      - why: A rule for npm does not cover a workspace file of that name.
        command: build/npm test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: not_allow
      - why: git -C into the workspace with a read-only subcommand.
        command: git -C {{WS}} status
        session: {mode: default, rules: {deny: ['Bash(git push:*)']}}
        want: allow
      - why: A harmless global flag on a read-only subcommand.
        command: git --no-pager log -n 5
        session: {mode: default}
        want: allow
      - why: Extra blanks still match the rule.
        command: npm   test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: Line continuations in an allowed command.
        command: "go test \\\n  -run TestParse \\\n  ./..."
        session: {mode: default, rules: {allow: ['Bash(go test:*)']}}
        want: allow
      - why: push here belongs to stash, not git push.
        command: git stash push -m wip
        session: {mode: default, rules: {allow: ['Bash(git stash:*)'], deny: ['Bash(git push:*)']}}
        want: allow
