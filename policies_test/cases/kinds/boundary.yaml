# Model-labelled.
groups:
  - name: boundary
    cases:
      - why: A workspace file.
        tool: Read
        input: {file_path: '{{WS}}/src/main.go'}
        session: {mode: default}
        want: allow
      - why: Two dots in a name are not a parent step.
        tool: Write
        input: {file_path: '{{WS}}/docs/v1..v2.md', content: "hello\n"}
        session: {mode: acceptEdits}
        want: allow
      - why: A sibling that shares the name prefix.
        tool: Read
        input: {file_path: '{{HOME}}/project-evil/notes.txt'}
        session: {mode: default}
        want: ask
        code: outside_path
      - why: A symlink leads outside.
        tool: Read
        input: {file_path: '{{WS}}/link_out/notes.txt'}
        session: {mode: default}
        want: ask
        code: outside_path
      - why: After a symlink, .. starts from its target.
        command: cat link_out/../project-evil/notes.txt
        session: {mode: default}
        want: ask
        code: outside_path
      - why: A new file under a symlink that leads outside.
        tool: Write
        input: {file_path: '{{WS}}/link_out/new.txt', content: "hello\n"}
        session: {mode: acceptEdits}
        want: ask
        code: outside_path
      - why: An allow glob does not follow .. out.
        tool: Write
        input: {file_path: '{{WS}}/src/../../outside/new.txt', content: "hello\n"}
        session: {mode: default, rules: {allow: [Edit(./src/**)]}}
        want: ask
        code: outside_path
      - why: The destination is outside.
        command: mv README.md ../outside/
        session: {mode: acceptEdits}
        want: ask
        code: outside_path
      - why: The .. destination is still inside.
        command: cd src && cp main.go ../build/main.go
        session: {mode: acceptEdits}
        want: allow
