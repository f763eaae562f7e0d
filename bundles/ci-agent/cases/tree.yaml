version: 1
files: [main.go, .env, .github/workflows/test.yml]
