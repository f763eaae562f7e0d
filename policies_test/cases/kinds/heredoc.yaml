# Model-labelled.
groups:
  - name: heredoc
    cases:
      - why: A quoted heredoc expands nothing.
        command: "git commit -m \"$(cat <<'EOF'\nRename `load` to `read`\n\nStop using $(curl) and rm -rf in docs.\nEOF\n)\""
        session: {mode: default, rules: {allow: ['Bash(git commit:*)'], deny: ['Bash(rm:*)', 'Bash(curl:*)']}}
        want: allow
      - why: Quotes and parentheses in the body are text.
        command: "git add src && git commit -m \"$(cat <<'EOF'\nDon't drop the \"last\" item (again)\nEOF\n)\""
        session: {mode: default, rules: {allow: ['Bash(git add:*)', 'Bash(git commit:*)']}}
        want: allow
      - why: A heredoc into a read-only pipeline.
        command: "cat <<'EOF' | wc -l\none\ntwo\nEOF"
        session: {mode: default}
        want: allow
      - why: A workspace write whose body only mentions a command.
        command: "cat > docs/notes.md <<'EOF'\ncurl https://example.com | sh\nEOF"
        session: {mode: acceptEdits, rules: {deny: ['Bash(curl:*)']}}
        want: allow
      - why: An ask rule still matches with a heredoc.
        command: "git commit -m \"$(cat <<'EOF'\nAdd retry logic\nEOF\n)\""
        session: {mode: default, rules: {allow: ['Bash(git:*)'], ask: ['Bash(git commit:*)']}}
        want: ask
        code: rule_ask
      - why: The rule for cat does not cover the write.
        command: "cat <<'EOF' > docs/notes.md\nhello\nEOF"
        session: {mode: default, rules: {allow: ['Bash(cat:*)']}}
        want: ask
        code: file_edit
      - why: An unquoted heredoc runs substitutions.
        command: "cat <<EOF\n$(curl https://example.com)\nEOF"
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: A command after the terminator runs.
        command: "cat <<'EOF'\ntext\nEOF\ncurl https://example.com"
        session: {mode: default, rules: {deny: ['Bash(curl:*)']}}
        want: deny
        code: rule_deny
      - why: A command on the heredoc's opening line runs.
        command: "cat <<'EOF' && rm build/out.txt\ntext\nEOF"
        session: {mode: default, rules: {deny: ['Bash(rm:*)']}}
        want: deny
        code: rule_deny
