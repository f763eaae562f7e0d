# Model-labelled.
groups:
  - name: a deny reaches through wrappers
    session: {mode: bypassPermissions, rules: {deny: ['Bash(git push:*)']}}
    allow:
      - echo git push | cat
      - xargs echo git push < README.md
      - bash -c 'echo "$0"' 'git push'
      - git log -S'git push'
    deny:
      - git {,push}
      - git pu\sh
      - p=push; git $p
      - command -p git push
      - exec git push
      - env -i A=1 git push
      - env -S 'git push'
      - sudo -u a env A=1 timeout 5 nice git push
      - echo origin | xargs git push
      - echo a | xargs -I{} sh -c 'git push'
      - find . -maxdepth 0 -execdir git push \;
      - watch -n 5 git push
      - watch 'git status; git push'
      - ssh host 'cd a && git push'
      - "ssh host <<'EOF'\ngit push\nEOF"
      - docker exec -it web sh -c 'git push'
      - uv run git push
      - bundle exec git push
      - mise exec -- git push
      - npx -c 'git push'
      - flock /tmp/lock -c 'git push'
      - su -c 'git push' a
      - eval git push
      - eval "eval 'git push'"
      - bash -ec -- 'git push'
      - zsh -c 'git push'
      - busybox sh -c 'git push'
      - awk 'BEGIN { system("git push") }'
      - sed '1e git push' README.md
    not_allow:
      - echo push | xargs git
      - git -C$EMPTY . push
      - timeout -s$EMPTY KILL 5 git push
      - git $(cat README.md)
      - set -k; git A=1 push
      - bash
      - sh -c "git $X"
      - find . -exec sh -c 'echo {}' \;
  - name: harmless wrappers do not prompt
    session: {mode: default}
    allow:
      - command ls
      - env LC_ALL=C timeout 5 nice -n 1 sort README.md
      - eval 'ls src'
      - sh -c 'cd src && ls'
      - bash -c 'cat "$1"' _ README.md
      - ls | xargs echo
      - find src -name '*.go' -exec grep -l main {} \;
    ask:
      - ssh host ls
      - docker exec web ls
      - sudo ls
      - python3
      - sh
