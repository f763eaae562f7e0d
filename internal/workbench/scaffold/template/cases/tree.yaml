# The files that the cases see. The workspace is /home/dev/project on every machine.
version: 1
files:
  - README.md
  - infra/main.tf
contents:
  .git/HEAD: "ref: refs/heads/main"
