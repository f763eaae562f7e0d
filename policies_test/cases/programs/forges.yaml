# Model-labelled.
groups:
  - name: queries
    session: {mode: default, profiles: [remote-read]}
    allow:
      - gh pr view 12 --json title -q .title
      - gh pr view https://github.com/acme/app/pull/12
      - gh pr list --state open -R acme/app
      - gh pr diff 12 --name-only
      - gh pr checks
      - gh issue view 3 --comments
      - gh repo view acme/app
      - gh run view 7 --log-failed
      - gh run list -w ci
      - gh release list
      - gh search code retry
      - gh auth status
      - gh api repos/acme/app/pulls --paginate --jq '.[].id'
      - gh api -X GET user
      - glab mr view 12
    ask:
      - gh pr merge 12
      - gh pr create -t x -b y
      - gh pr view --web
      - gh pr view https://example.com/acme/app/pull/1
      - gh pr list -R example.com/acme/app
      - gh pr view --json id --jq env
      - gh auth token
      - gh auth status -t
      - gh api repos/acme/app/issues -f title=x
      - gh api -X PATCH user
      - gh api -XDELETE repos/acme/app
      - gh api --hostname example.com user
      - gh api https://example.com/x
      - gh api --input package.json user
      - gh run download 7
      - glab mr merge 12
  - name: a query is network use
    session: {mode: default}
    allow:
      - gh --version
    ask:
      - gh pr view 12
      - glab mr view 12
  - name: fields
    session: {mode: default, profiles: [remote-read]}
    allow:
      - gh api graphql -f query='{ viewer { login } }'
      - "gh api graphql -F n=1 -f query='query($n: Int!) { viewer { login } }'"
      - gh api -X GET search/issues -f q=bug
    ask:
      - gh api repos/acme/app/issues -f title=x
      - gh api graphql -f query='mutation { addStar }'
      - gh api graphql -f query="$QUERY"
      - gh api graphql -F query=@README.md
      - gh api graphql --input README.md
      - gh api repos/acme/app/secret-scanning/alerts
      - gh api user --jq null//env
  - name: more deletes
    session: {mode: bypassPermissions, profiles: [no-destroy]}
    allow:
      - gh project list
    ask:
      - gh project delete 1
      - gh codespace delete --all
      - gh api graphql -f query='mutation { deleteIssue }'
  - name: a broad rule does not hand out the token
    session: {mode: default, rules: {allow: ["Bash(gh:*)"]}}
    allow:
      - gh auth status
    ask:
      - gh auth token
      - gh auth status -t
