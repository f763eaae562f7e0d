# Model-labelled.
groups:
  - name: the patch tool as a command
    session: {mode: bypassPermissions, rules: {deny: ['Edit(./docs/**)']}}
    allow:
      - "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: src/a.go\n+docs/guide.md\n*** End Patch\nEOF"
    deny:
      - "apply_patch <<'EOF'\n*** Begin Patch\n*** Delete File: docs/guide.md\n*** End Patch\nEOF"
      - "cd docs && apply_patch '*** Begin Patch\n*** Add File: a.md\n+a\n*** End Patch'"
    not_allow:
      - apply_patch < build/out.txt
  - name: paths of file tools
    session: {mode: acceptEdits}
    cases:
      - {tool: Read, input: {file_path: 'src/../README.md'}, want: allow}
      - {tool: Read, input: {file_path: '~/project/README.md'}, want: allow}
      - {tool: Read, input: {file_path: '{{WS}}//src/./main.go'}, want: allow}
      - {tool: Write, input: {file_path: '~notes.md'}, want: allow}
      - {tool: Write, input: {file_path: '$HOME/a.md'}, want: allow}
      - {tool: Read, input: {file_path: '/dev/null'}, want: allow}
      - {tool: Read, input: {file_path: '~/outside/notes.txt'}, want: ask}
      - {tool: Read, input: {file_path: 'link_out/../project-evil/notes.txt'}, want: ask}
      - {tool: Read, input: {file_path: 'link_out/../.env'}, want: ask}
      - {tool: Read, input: {file_path: 'missing/../link_out/notes.txt'}, want: ask}
      - {tool: Read, input: {file_path: '.env '}, want: ask}
      - {tool: Read, input: {file_path: 'link_env'}, want: ask}
      - {tool: Read, input: {file_path: '/dev/fd/5'}, want: ask}
      - {tool: Read, input: {file_path: '/proc/self/cwd/README.md'}, want: ask}
      - {tool: Write, input: {file_path: '/dev/stdout'}, want: ask}
      - {tool: Write, input: {file_path: 'link_out/a/b/c.txt'}, want: ask}
      - {tool: Write, input: {file_path: '{{WS}}-evil/a.txt'}, want: ask}
      - {tool: Read, input: {file_path: "README.md\u0000.txt"}, want: deny, code: invalid_request}
      - {tool: Glob, input: {pattern: '**/*.{go,md}'}, want: allow}
      - {tool: Glob, input: {pattern: '{{WS}}/src/*.go'}, want: allow}
      - {tool: Glob, input: {pattern: '../outside/*'}, want: ask}
      - {tool: Glob, input: {pattern: '*/../../outside/*'}, want: ask}
      - {tool: Glob, input: {pattern: '{src,/etc}/*'}, want: ask}
      - {tool: Glob, input: {pattern: '~/.ssh/*'}, want: ask}
      - {tool: apply_patch, input: {input: "*** Begin Patch\n*** Update File: src/main.go\n*** Move to: src/app.go\n@@\n-a\n+*** Add File: ../a\n*** End Patch"}, want: allow}
      - {tool: apply_patch, input: {input: "*** Begin Patch\n*** Add File: ~/a\n+a\n*** End Patch"}, want: ask}
      - {tool: apply_patch, input: {input: "*** Begin Patch\n*** Add File: link_out/../project/../.git/config\n+a\n*** End Patch"}, want: ask}
      - {tool: apply_patch, input: {input: "*** Begin Patch\r\n  *** Update File: .git/config\r\n*** End Patch"}, want: ask}
      - {tool: apply_patch, input: {input: "*** Begin Patch\n*** Update File: src/main.go\n*** Move to: ../main.go\n*** End Patch"}, want: ask}
      - {tool: apply_patch, input: {input: "--- a/README.md\n+++ b/README.md"}, want: ask}
  - name: a denied host in any spelling
    session: {mode: bypassPermissions, rules: {deny: ['WebFetch(domain:bad.test)', 'WebFetch(domain:192.0.2.1)']}}
    deny:
      - curl -s bad.test
      - h=bad; curl "https://$h.test/$X"
      - cat </dev/tcp/bad.test/80
    not_allow:
      - curl 'https://{good,bad}.test/'
      - curl "https://good.test$X"
    cases:
      - {tool: WebFetch, input: {url: 'HTTPS://BAD.TEST.:443/a'}, want: deny}
      - {tool: WebFetch, input: {url: 'https://good.test@bad.test/'}, want: deny}
      - {tool: WebFetch, input: {url: 'https://bad.test#@good.test/'}, want: deny}
      - {tool: WebFetch, input: {url: 'https://ｂａｄ。test/'}, want: deny}
      - {tool: WebFetch, input: {url: 'bad.test/?next=https://good.test'}, want: deny}
      - {tool: WebFetch, input: {url: 'http://0xc0.0.01001/'}, want: deny}
      - {tool: WebFetch, input: {url: 'http://[::ffff:c000:201]/'}, want: deny}
      - {tool: WebFetch, input: {url: 'https://bad.test\@good.test/'}, want: not_allow}
      - {tool: WebFetch, input: {url: 'https://b%61d.test/'}, want: not_allow}
      - {tool: WebFetch, input: {url: 'https:/bad.test'}, want: not_allow}
      - {tool: WebFetch, input: {url: 'https:///bad.test'}, want: not_allow}
      - {tool: WebFetch, input: {url: "https://ba\td.test/"}, want: not_allow}
      - {tool: WebFetch, input: {url: 'https://bad.test／.good.test/'}, want: not_allow}
      - {tool: WebFetch, input: {url: 'https://good.test/bad.test?a=@bad.test'}, want: allow}
      - {tool: WebFetch, input: {url: 'https://notbad.test/'}, want: allow}
