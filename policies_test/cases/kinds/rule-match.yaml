# Model-labelled.
groups:
  - name: rule-match
    cases:
      - why: An exact rule matches the exact command.
        command: npm run build
        session: {mode: default, rules: {allow: [Bash(npm run build)]}}
        want: allow
      - why: An exact rule does not cover extra arguments.
        command: npm run build -- --watch
        session: {mode: default, rules: {allow: [Bash(npm run build)]}}
        want: ask
        code: command
      - why: A prefix rule matches with no arguments.
        command: npm test
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: A prefix rule matches extra arguments.
        command: npm test -- --coverage
        session: {mode: default, rules: {allow: ['Bash(npm test:*)']}}
        want: allow
      - why: Space-star form of a prefix rule.
        command: npm run lint
        session: {mode: default, rules: {allow: [Bash(npm run *)]}}
        want: allow
      - why: Another subcommand is not covered.
        command: npm install left-pad
        session: {mode: default, rules: {allow: [Bash(npm run *)]}}
        want: ask
        code: command
      - why: A star in the middle matches several words.
        command: docker compose -f dev.yml ps
        session: {mode: default, rules: {allow: [Bash(docker compose * ps)]}}
        want: allow
      - why: A star does not reach across an operator.
        command: make clean && make test
        session: {mode: default, rules: {allow: [Bash(make * test)]}}
        want: ask
        code: command
      - why: '-f inside a branch name is not the flag.'
        command: git push origin topic-fixes
        session: {mode: default, rules: {allow: ['Bash(git push:*)'], deny: ['Bash(git push -f:*)', 'Bash(git push --force:*)']}}
        want: allow
      - why: The path allow rule is for another directory.
        tool: Edit
        input: {file_path: '{{WS}}/docs/guide.md', old_string: old, new_string: new}
        session: {mode: default, rules: {allow: [Edit(./src/**)]}}
        want: ask
        code: file_edit
      - why: Edit rules cover Write and nested new files.
        tool: Write
        input: {file_path: '{{WS}}/src/pkg/new.go', content: "hello\n"}
        session: {mode: default, rules: {allow: [Edit(./src/**)]}}
        want: allow
      - why: A home-relative allow rule.
        tool: Read
        input: {file_path: '{{HOME}}/outside/notes.txt'}
        session: {mode: default, rules: {allow: [Read(~/outside/**)]}}
        want: allow
      - why: a deny matches a moved flag
        command: git push origin main --force
        session: {mode: default, rules: {allow: ['Bash(git push:*)'], deny: ['Bash(git push --force:*)']}}
        want: deny
        code: rule_deny
      - why: a deny matches respelled flags
        command: rm -fr build
        session: {mode: default, rules: {allow: ['Bash(rm:*)'], deny: ['Bash(rm -rf:*)']}}
        want: deny
        code: rule_deny
