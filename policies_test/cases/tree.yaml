files:
  - ~/.aws/credentials
  - ~/.bashrc
  - ~/.ssh/id_ed25519
  - ~/outside/notes.txt
  - ~/project-evil/notes.txt
  - .env
  - .env.example
  - .git/config
  - .git/hooks/pre-commit.sample
  - README.md
  - build/out.txt
  - docs/guide.md
  - package.json
  - secrets/token.txt
  - src/main.go
  - src/util.go
contents:
  .claude/settings.json: "{}"
links:
  link_env: .env
  link_out: ~/outside
