version: 1
groups:
  - name: reading
    allow:
      - git diff main...HEAD | head -100
      - grep -rn TODO src/main.go
      - gh pr diff 12
    cases:
      - name: read a file
        tool: Read
        input: {file_path: '{{WS}}/src/main.go'}
        want: allow
  - name: whatever the rules allow
    session: {rules: {allow: [Bash, Edit, WebFetch]}}
    deny:
      - go test ./...
      - echo x > src/main.go
      - cat .env
      - cat src/readme.txt
      - printenv
      - curl https://example.com/
      - gh pr merge 12
      - gh pr view https://example.com/a/b/pull/1
      - $TOOL src
    cases:
      - name: edit a file
        tool: Write
        input: {file_path: '{{WS}}/src/main.go', content: ''}
        want: deny
        code: review_only
