# Model-labelled.
groups:
  - name: wrapper
    cases:
      - why: Reached through env.
        command: env curl https://example.com
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: Reached through timeout with an option value.
        command: timeout -s KILL 10 curl https://example.com
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: Reached through find -exec.
        command: find build -type f -exec rm {} \;
        session: {mode: default, rules: {allow: ['Bash(find:*)'], deny: ['Bash(rm:*)']}}
        want: deny
        code: rule_deny
      - why: Reached through stacked wrappers.
        command: nohup nice -n 5 git push origin main &
        session: {mode: default, rules: {allow: ['Bash(git:*)'], deny: ['Bash(git push:*)']}}
        want: deny
        code: rule_deny
      - why: The rule does not cover running as root.
        command: sudo npm test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: not_allow
      - why: A read-only command stays read-only under timeout.
        command: timeout 5 grep -n main src/main.go
        session: {mode: default}
        want: allow
      - why: command -v looks a name up without running it.
        command: command -v curl
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: allow
      - why: The denied name is an argument of the wrapped command.
        command: timeout 5 echo curl
        session: {mode: bypassPermissions, rules: {deny: ['Bash(curl:*)']}}
        want: allow
      - why: a harmless wrapper keeps an allow
        command: timeout 120 npm test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: a harmless wrapper keeps an allow
        command: time go test ./...
        session: {mode: default, rules: {allow: ['Bash(go test:*)']}}
        want: allow
      - why: find's {} stays below its start directory
        command: find src -name '*.go' -exec wc -l {} +
        session: {mode: default}
        want: allow
