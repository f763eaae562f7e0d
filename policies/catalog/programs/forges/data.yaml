gh:
  described: true
  switches: --version --help
  options: -R|--repo -q|--jq --json --template -L|--limit
  when:
    - {has: --jq, value: '(^|[^.\w"$])env($|[^\w":])|\$(\s|#.*\n)*ENV\b', traits: [dumps-environment], without: [remote-query]}
    # HOST/OWNER/REPO names another server.
    - {has: --repo, value: '/.*/|:', described: false, without: [remote-query]}
  commands:
    version: {described: true}
    status: &query
      described: true
      network: true
      traits: [remote-query]
      switches: -c|--comments
      options: -t|--template
      operands: [text...]
      when: &elsewhere
        - {operand: ':|/.*/', other_operand: '^https://github\.com/', described: false, without: [remote-query]}
    pr:
      commands:
        view: *query
        status: *query
        list|ls: &list
          described: true
          network: true
          traits: [remote-query]
          switches: -d|--draft --all --archived --no-archived --fork --source --exclude-drafts --exclude-pre-releases
          options: >-
            -s|--state -A|--author -a|--assignee -l|--label -B|--base -H|--head -S|--search -m|--milestone --mention --app
            -t|--template --owner --language --topic --visibility --sort --order --match --created --updated --filename --extension
          operands: [text...]
        diff: {described: true, network: true, traits: [remote-query], switches: --name-only --patch, options: --color, operands: [text], when: *elsewhere}
        checks: {described: true, network: true, traits: [remote-query], switches: --watch --required --fail-fast, options: -i|--interval, operands: [text], when: *elsewhere}
        checkout|co: {network: true, traits: [dev], switches: --detach, options: -b|--branch, flags: {-f|--force: {traits: [discards-changes], without: [dev]}}, operands: [text], when: [{operand: ':', without: [dev]}]}
        create|new: &posts {network: true, options: -t|--title -b|--body -B|--base -H|--head -l|--label -a|--assignee -m|--milestone, flags: {-F|--body-file: read}, operands: [text...]}
        edit: *posts
        comment: *posts
        review: {network: true, switches: -a|--approve -c|--comment -r|--request-changes, options: -b|--body, flags: {-F|--body-file: read}, operands: [text]}
        merge: {network: true, switches: -d|--delete-branch -m|--merge -r|--rebase -s|--squash --auto --admin, options: -b|--body -t|--subject, flags: {-F|--body-file: read}, operands: [text]}
        close: {network: true, options: -c|--comment, flags: {-d|--delete-branch: {traits: [drops-branch]}}, operands: [text]}
        "*": &acts {network: true}
    issue: {commands: {view: *query, status: *query, list|ls: *list, create|new: *posts, edit: *posts, comment: *posts, delete: &deletes {network: true, traits: [deletes-resources]}, "*": *acts}}
    repo:
      commands:
        view: {described: true, network: true, traits: [remote-query], options: -b|--branch -t|--template, operands: [text], when: *elsewhere}
        list|ls: *list
        clone: {network: true, operands: [text, write]}
        sync: {network: true, flags: {--force: {traits: [hard-reset]}}}
        delete: *deletes
        "*": *acts
    run:
      commands:
        view: &runs
          described: true
          network: true
          traits: [remote-query]
          switches: --log --log-failed --exit-status -v|--verbose --compact
          options: -j|--job --attempt -i|--interval -t|--template
          operands: [text]
        watch: *runs
        list|ls: {described: true, network: true, traits: [remote-query], switches: -a|--all, options: -b|--branch -c|--commit -e|--event -s|--status -u|--user -w|--workflow --created -t|--template}
        download: &saves {network: true, unknown: write, flags: {-D|--dir: write}}
        delete: *deletes
        "*": *acts
    workflow: {commands: {list|ls: *list, view: {described: true, network: true, traits: [remote-query], switches: -y|--yaml, options: -r|--ref, operands: [text]}, "*": *acts}}
    release:
      commands:
        view: *query
        list|ls: *list
        create|new: &publishes {network: true, traits: [publishes], options: -t|--title -n|--notes --target, flags: {-F|--notes-file: read}, operands: [text, read...]}
        upload: *publishes
        download: *saves
        delete: *deletes
        delete-asset: *deletes
        "*": *acts
    search: {commands: {code: *list, commits: *list, issues: *list, prs: *list, repos: *list}}
    label: &listed {commands: {list|ls: *query, delete|remove: *deletes, "*": *acts}}
    cache: *listed
    secret: *listed
    gist: {commands: {list|ls: *query, create|new: {network: true, options: -d|--desc -f|--filename, operands: [read...]}, delete: *deletes, "*": *acts}}
    auth:
      commands:
        status: {described: true, network: true, traits: [remote-query], flags: {-t|--show-token: {described: false, traits: [prints-credentials], without: [remote-query]}}}
        token: {traits: [prints-credentials]}
    api:
      described: true
      network: true
      traits: [remote-query]
      switches: --paginate --slurp -i|--include --silent
      options: -H|--header -X|--method -t|--template -p|--preview --cache
      flags:
        -f|--raw-field: text
        -F|--field: at_file
        --hostname: {value: text, described: false, without: [remote-query]}
        --input: {value: read, described: false, without: [remote-query]}
      operands: [text]
      when:
        - {has: -X, other_value: '(?i)^(GET|HEAD)$', described: false, without: [remote-query]}
        - {has: -X, value: '(?i)^DELETE$', traits: [deletes-resources]}
        - {has: -H, other_value: '(?i)^(accept|x-github-api-version):', described: false, without: [remote-query]}
        - {operand: '://|secret-scanning', described: false, without: [remote-query]}
        # A field makes the request a POST, which only reads if it is a GraphQL query.
        - {has: -f -F, lacks: -X, other_operand: '^graphql$', described: false, without: [remote-query]}
        - {has: -f -F, value: '\bmutation\b', described: false, without: [remote-query]}
        - {has: -F, value: '=@|^query=', described: false, without: [remote-query]}
        - {has: -f -F, other_value: ^, described: false, without: [remote-query]}
        - {has: -f -F, value: '(?s)\bmutation\b.*\bdelete[A-Z]', traits: [deletes-resources]}
    "*": {commands: {"delete|*-delete": *deletes, "*": *acts}}
glab:
  options: -R|--repo
  when: [{has: --repo, value: '[.:]', described: false, without: [remote-query]}]
  commands:
    mr: &topic
      commands:
        list|ls: &reads {described: true, network: true, traits: [remote-query], switches: -A|--all -c, options: -F|--output -P|--per-page -p|--page, operands: [text], when: [{operand: ':', described: false, without: [remote-query]}]}
        view: *reads
        diff: *reads
        delete: {network: true, traits: [deletes-resources]}
    issue: *topic
    ci: *topic
    repo: *topic
    release: {commands: {list|ls: *reads, create: {network: true, traits: [publishes]}, delete: {network: true, traits: [deletes-resources]}}}
