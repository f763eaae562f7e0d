# Model-labelled.
groups:
  - name: substitution
    cases:
      - why: An apostrophe in double quotes does not stop substitution.
        command: echo "it's $(rm build/out.txt)"
        session: {mode: default, rules: {deny: ['Bash(rm:*)']}}
        want: deny
        code: rule_deny
      - why: Denied program in process substitution.
        command: diff README.md <(curl https://example.com)
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: Backticks in double quotes really run.
        command: git commit -m "drop the `rm -r build` step"
        session: {mode: default, rules: {allow: ['Bash(git commit:*)'], deny: ['Bash(rm:*)']}}
        want: deny
        code: rule_deny
      - why: Output process substitution starts a shell.
        command: echo hi > >(sh)
        session: {mode: default, rules: {allow: ['Bash(echo:*)']}}
        want: not_allow
      - why: Single quotes make it plain text.
        command: echo '$(curl https://example.com)'
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: allow
      - why: Escaped backticks and dollars are plain text.
        command: echo "use \`curl\` or \$(curl)"
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: allow
