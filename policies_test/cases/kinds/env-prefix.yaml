# Model-labelled.
groups:
  - name: env-prefix
    cases:
      - why: CI does not change what runs.
        command: CI=true npm test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: Two harmless variables.
        command: NODE_ENV=test NO_COLOR=1 npm test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: A locale prefix on a read-only command.
        command: LC_ALL=C sort README.md
        session: {mode: default}
        want: allow
      - why: GIT_PAGER names a program to run.
        command: GIT_PAGER='sh build/p.sh' git log
        session: {mode: default, rules: {allow: ['Bash(git log:*)']}}
        want: not_allow
      - why: NODE_OPTIONS loads extra code.
        command: NODE_OPTIONS='--require ./build/x.js' npm test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: not_allow
      - why: An earlier export changes what ls means.
        command: export PATH=./build; ls
        session: {mode: default}
        want: not_allow
      - why: A prefix does not hide the denied program.
        command: AWS_PROFILE=prod aws s3 ls
        session: {mode: bypassPermissions, rules: {deny: ['Bash(aws:*)']}}
        want: deny
        code: rule_deny
      - why: A prefix does not hide an ask rule.
        command: CI=1 git push
        session: {mode: default, rules: {allow: [Bash], ask: ['Bash(git push:*)']}}
        want: ask
        code: rule_ask
      - why: The prefix value runs a denied program.
        command: CI=$(curl https://example.com) npm test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)'], deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: env with a harmless variable keeps an allow
        command: env CI=1 npm test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
