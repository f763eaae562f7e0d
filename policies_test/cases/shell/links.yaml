# Model-labelled.
groups:
  - name: a link made in the line is followed
    session: {mode: bypassPermissions, rules: {deny: ['Edit(./docs/**)', 'Read(./secrets/**)']}}
    allow:
      - ln -s src s; cat s/main.go; touch s/new
      - ln -sfn src current; ls src | wc -l
      - rm link_out; ls src
    deny:
      - ln -s docs d; echo a > d/guide.md
      - ln -s docs/guide.md g && echo a >> g
      - ln docs/guide.md g; echo a > g
      - ln -s . here; cat here/secrets/token.txt
      - ln -s . a; ln -s a b; cat b/sec*/*
      - ln -s docs d; mv d e; touch e/new
      - ln -s docs/guide.md src/g; mv src/g g; echo a > g
      - mkdir -p a/b; ln -s ../docs a/b/d; mv a/b b; touch b/d/new
    not_allow:
      - mkdir -p a/b; ln -s ../../docs a/b/d; echo a > a/*/d/guide.md
      - ln -sf docs/guide.md README.md; echo a > README.md
      - ln -s docs d || ln -s src d; touch d/new
      - ln -s "$X" d; touch d/new
      - while true; do cat here/secrets/token.txt; ln -s . here; done
      - '(sleep 1; cat here/secrets/token.txt) & ln -s . here'
      - '{ sleep 1; touch d/new; } | ln -s docs d'
      - trap 'touch ~/project/d/new' EXIT; ln -s docs d
  - name: a link that may not be made hides nothing
    session: {mode: bypassPermissions, rules: {deny: ['Read(~/outside/**)', 'Read(./.env)']}}
    not_allow:
      - false && ln -sfn src link_out; cat link_out/notes.txt
      - ln -s README.md link_env; cat link_env
      - false && ln -s .git/hooks d; mkdir d; cat d/../../outside/notes.txt
      - mv link_out moved; cat moved/notes.txt
      - cp -P link_out copied; cat copied/notes.txt
      - cat link_out/../project/.env
      - cat /proc/self/cwd/.env
  - name: a descriptor can be opened again the other way
    session: {mode: acceptEdits}
    allow:
      - echo a >/dev/stderr; echo a | tee /dev/stderr | cat /dev/stdin
      - ls 3>&1 1>&2 2>&3
      - ls | tee >(wc -l) >/dev/null
    ask:
      - cat /dev/fd/3 3>>.env
      - cat /dev/stdin 0>>.env
      - cat /dev/stdout >>.env
      - exec 63>>.env; cat /dev/fd/6"3"
      - echo a 3<.git/config >/dev/fd/3
      - echo a 2<.git/config >/dev/stderr
      - tee /dev/stdin <.git/config
      - cat </dev/tcp/example.com/80
      - exec 3<>/dev/udp/example.com/53
