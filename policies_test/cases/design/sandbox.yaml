# The sandbox and scratch space. Model-labelled.
groups:
  - session: {mode: workspace-write, flags: {sandboxed: true}}
    allow:
      - npm test && rm build/out.txt
      - git commit -am x
      - python3 -c 'print(1)'
      - ./x.sh
      - FOO=1 make
    ask:
      - curl https://example.com
      - git push
      - npm install
      - cat ~/outside/notes.txt
      - rm ~/outside/notes.txt
      - $X
      - echo x > .git/config
      - rm -rf .
    cases:
      - {want: ask, tool: mcp__box__exec, input: {cmd: make}}
      - {want: ask, tool: Bash, input: {command: ls, dangerouslyDisableSandbox: true}}
      - {want: not_allow, tool: Bash, input: {command: make, dangerouslyDisableSandbox: 'true'}}

  - session: {mode: acceptEdits, flags: {sandboxed: true}}
    ask:
      - make

  - session: {mode: acceptEdits}
    allow:
      - echo x > /tmp/a && cat /tmp/a
      - mkdir -p /tmp/a/b && cp -r src /tmp/a/b
      - cp /tmp/a src/a
      - mv /tmp/a src/a
      - mv /tmp/a /tmp/b
    ask:
      - echo x > /tmp/../etc/a
      - echo x > /tmpx/a
      - echo x > /var/tmp/a
      - mv src/main.go /tmp/
      - ln -s ~/outside x && echo a > x/b
      - cp link_out/notes.txt .
      - cat ../project-evil/notes.txt
      - sed -i 's/a/b/e' README.md
