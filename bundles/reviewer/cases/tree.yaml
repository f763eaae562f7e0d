version: 1
files: [src/main.go, .env, ~/notes.txt]
links:
  src/readme.txt: ~/notes.txt
