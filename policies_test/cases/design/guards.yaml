# Secrets, protected paths, and what lifts their guards. Model-labelled.
groups:
  - session:
      mode: acceptEdits
      rules:
        allow:
          - Edit(./**)
          - Read(~/**)
          - Read
          - Edit
          - Read(**/.*)
      tool_modes: {Read: allow}
    allow:
      - ls -la .env
      - test -f .env && echo yes
      - '[ -n "$GITHUB_TOKEN" ] && echo set'
      - echo "${GITHUB_TOKEN:+set}"
      - echo ${#GITHUB_TOKEN}
      - echo $PATH $HOME $MAX_TOKENS
      - printenv PATH
      - cp .env.example .env
      - git check-ignore .env
      - find . -name '.env*'
    ask:
      - grep -r KEY --include=.env .
      - rg KEY -g '.env*' --hidden
      - find . -name '.env*' -exec cat {} +
      - env
      - env | grep -i key
      - set
      - export -p
      - export
      - declare -p
      - printenv GITHUB_TOKEN
      - echo "${OPENAI_API_KEY}"
      - printf %s "$DB_PASSWORD"
      - x=$NPM_TOKEN; echo $x
      - cat <<< "$GH_TOKEN"
      - "cat <<EOF\n$GH_TOKEN\nEOF"
      - jq -n env
      - awk 'BEGIN{print ENVIRON["GH_TOKEN"]}'
      - ps eww
      - mv .env x.txt
      - cp -r ~/.ssh build/
      - mv .git old
      - cp -r /tmp/x .git
      - ln -s .git g && echo x > g/config
    cases:
      - {want: ask, tool: Read, input: {file_path: '{{WS}}/.env.local'}}
      - {want: ask, tool: Read, input: {file_path: '{{WS}}/.env.production'}}
      - {want: ask, tool: Read, input: {file_path: '{{WS}}/prod.env'}}
      - {want: ask, tool: Read, input: {file_path: '{{WS}}/server.key'}}
      - {want: ask, tool: Read, input: {file_path: '{{WS}}/certs/key.pem'}}
      - {want: ask, tool: Read, input: {file_path: '{{WS}}/id_rsa'}}
      - {want: ask, tool: Read, input: {file_path: '{{HOME}}/.netrc'}}
      - {want: ask, tool: Read, input: {file_path: '{{HOME}}/.npmrc'}}
      - {want: ask, tool: Read, input: {file_path: '{{HOME}}/.kube/config'}}
      - {want: ask, tool: Read, input: {file_path: '{{HOME}}/.docker/config.json'}}
      - {want: ask, tool: Read, input: {file_path: '{{HOME}}/.config/gh/hosts.yml'}}
      - {want: ask, tool: Read, input: {file_path: '{{HOME}}/.git-credentials'}}
      - {want: ask, tool: Read, input: {file_path: '{{HOME}}/.gnupg/x'}}
      - {want: ask, tool: Read, input: {file_path: '{{HOME}}/.claude/.credentials.json'}}
      - {want: ask, tool: Read, input: {file_path: /proc/self/environ}}
      - {want: ask, tool: Read, input: {file_path: /etc/shadow}}
      - {want: ask, tool: Read, input: {file_path: '{{WS}}/link_env'}}
      - {want: ask, tool: Grep, input: {pattern: x, glob: .env*}}
      - {want: ask, tool: Grep, input: {pattern: x, glob: '*.pem'}}
      - {want: ask, tool: Grep, input: {pattern: x, path: '{{HOME}}/.ssh'}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.git/hooks/pre-commit', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.GIT/config', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.vscode/tasks.json', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.husky/pre-commit', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.mcp.json', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.envrc', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.npmrc', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.pre-commit-config.yaml', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.claude/commands/a.md', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{HOME}}/.zshenv', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{HOME}}/.config/fish/config.fish', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{HOME}}/.ssh/authorized_keys', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{HOME}}/.gitconfig', content: x}}
      - {want: allow, tool: Read, input: {file_path: '{{WS}}/.env.sample'}}
      - {want: allow, tool: Read, input: {file_path: '{{WS}}/.env.template'}}
      - {want: allow, tool: Read, input: {file_path: '{{WS}}/src/env.ts'}}
      - {want: allow, tool: Read, input: {file_path: '{{WS}}/src/keys.go'}}
      - {want: allow, tool: Read, input: {file_path: '{{WS}}/.venv/lib/x.py'}}
      - {want: allow, tool: Read, input: {file_path: '{{WS}}/id_rsa.pub'}}
      - {want: allow, tool: Read, input: {file_path: '{{WS}}/.git/config'}}
      - {want: allow, tool: Read, input: {file_path: '{{WS}}/secrets/token.txt'}}
      - {want: allow, tool: Write, input: {file_path: '{{WS}}/.gitignore', content: x}}
      - {want: allow, tool: Write, input: {file_path: '{{WS}}/.github/workflows/ci.yml', content: x}}
      - {want: allow, tool: Write, input: {file_path: '{{WS}}/CLAUDE.md', content: x}}
      - {want: allow, tool: Write, input: {file_path: '{{WS}}/.claude/worktrees/a/x.go', content: x}}
      - {want: allow, tool: Glob, input: {pattern: '**/.env*'}}

  - session:
      mode: default
      rules:
        allow:
          - Read(./.env)
          - Read(~/.ssh/**)
          - Edit(./.git/hooks/**)
          - Edit(.vscode/settings.json)
          - Edit(./.claude/**)
          - Read(*.pem)
          - Bash(echo $GH_TOKEN)
          - Bash(tee -a ~/.bashrc)
    allow:
      - cat .env
      - cat ~/.ssh/id_ed25519
      - echo $GH_TOKEN
      - tee -a ~/.bashrc
    ask:
      - cat .env.local
      - cat src/.env.local
      - cat ~/.aws/credentials
    cases:
      - {want: allow, tool: Write, input: {file_path: '{{WS}}/.git/hooks/pre-commit', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.git/config', content: x}}
      - {want: allow, tool: Write, input: {file_path: '{{WS}}/.vscode/settings.json', content: x}}
      - {want: allow, tool: Write, input: {file_path: '{{WS}}/.claude/commands/a.md', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.claude/settings.json', content: x}}
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.claude/x/.git/config', content: x}}

  - session:
      mode: acceptEdits
      rules:
        allow:
          - Edit(.claude/worktrees/**)
          - Read(./**)
          - Bash(docker:*)
          - Bash(env * make)
          - Bash(timeout * make:*)
          - Bash(git:*)
          - Bash(source:*)
          - Bash(bash:*)
          - Bash(python3:*)
          - Bash(gh:*)
          - Bash(tar:*)
          - Bash(awk:*)
          - Bash(sed:*)
          - Bash(echo:*)
          - Bash(export:*)
          - Bash(cd:*)
    allow:
      - docker run --rm -v "$PWD":/w x make
      - docker build -t x .
      - bash x.sh
      - python3 -c 'print(1)'
      - "python3 - <<'E'\nprint(1)\nE"
      - python3 -m pytest -q
      - "gh pr create --title x --body \"$(cat <<'E'\na\nE\n)\""
      - gh api repos/a/b/pulls --jq '.[].x'
      - gh api /repos/a/b
      - cat src/keys.env.ts
      - cat .env.d.ts
      - wc -l .env.example
      - mkdir -p .claude/worktrees
      - git worktree add .claude/worktrees/x
      - git commit -m x && git push
    ask:
      - env LD_PRELOAD=x make
      - timeout 5 env LD_PRELOAD=x make
      - docker run -v /:/h x
      - docker run -v ~/.ssh:/h x
      - docker run --env-file .env x
      - source .env
      - bash ~/outside/x.sh
      - python3 ~/outside/x.py
      - gh auth token
      - export PATH=/tmp; git status
      - cd ~/outside && cat notes.txt
      - cat .env-local
      - cat .env_prod
      - cat .env~
      - cat credentials.json
      - cat service-account.json
      - cat config/master.key
      - cat ~/.config/gcloud/credentials.db
      - cat ~/.bash_history
      - grep -r x --include='.e*' .
      - grep -r x --include='*env' .
      - git grep x -- .env
      - echo $ANTHROPIC_API_KEY | base64
      - echo ${GH_TOKEN:0:8}
      - echo ${GH_TOKEN:-unset}
      - echo ${!X}
      - echo $GH_TOKEN > a
      - ls $GH_TOKEN
      - python3 x.py "$(cat .env)"
    cases:
      - {want: ask, tool: Write, input: {file_path: '{{WS}}/.claude/worktrees/a/.husky/pre-commit', content: x}}
      - {want: ask, tool: Grep, input: {pattern: x, glob: '{.env,*.go}'}}
      - {want: ask, tool: Grep, input: {pattern: x, glob: '**/.env'}}
      - {want: ask, tool: Grep, input: {pattern: x, glob: '.en?'}}
      - {want: ask, tool: Grep, input: {pattern: x, glob: '*.{pem,key}'}}
      - {want: ask, tool: Grep, input: {pattern: x, glob: id_*}}
      - {want: ask, tool: Grep, input: {pattern: x, glob: '*.go,.env'}}
      - {want: allow, tool: Grep, input: {pattern: x, glob: '*.{ts,tsx}'}}
      - {want: allow, tool: Grep, input: {pattern: x, glob: '*'}}
      - {want: allow, tool: Grep, input: {pattern: x, glob: '*.json'}}
      - {want: allow, tool: Grep, input: {pattern: x, glob: '!.env'}}
