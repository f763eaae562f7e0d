version: 1
files: [main.go, ~/.ssh/id_ed25519, ~/.ssh/id_ed25519.pub, ~/.aws/credentials]
contents:
  .git/HEAD: "ref: refs/heads/main"
links:
  notes.txt: ~/.aws/credentials
