aws:
  described: true
  switches: --version --no-cli-pager --no-paginate --no-sign-request --dry-run|--dryrun --no-dry-run
  options: --profile --region --output --query --color --cli-read-timeout --cli-connect-timeout
  flags:
    --endpoint-url --ca-bundle --cli-input-json --cli-input-yaml: {value: text, described: false, without: [remote-query]}
    --debug --no-verify-ssl: {described: false, without: [remote-query]}
  commands:
    "*":
      commands:
        # Each operation has flags of its own, and they only select what is shown.
        describe-*|list-*: &query
          described: true
          network: true
          open_flags: true
          traits: [remote-query]
          operands: [text...]
          when:
            - {text: '(^|=)fileb?://', described: false, unknown: read, without: [remote-query]}
            - {other_operand: ^, without: [remote-query]}
            # These answers hold keys, user data or environment variables.
            - text: '^(describe|list)-(.*(credential|password|token|api-key|secret-value).*|user-pool-client|identity-provider|vpn-connections|instance-attribute|launch-(template-versions|configurations)|task-definition|job-definitions|configuration-settings|functions|versions-by-function|apps|branches|spot-(instance|fleet)-requests|virtual-interfaces|client-vpn-endpoints|tasks|jobs|training-job|processing-job)$'
              described: false
              without: [remote-query]
        get-caller-identity: *query
        get-log-events: *query
        filter-log-events: *query
        tail: *query
        "delete-*|terminate-*|*-delete-*|purge-*|deregister-*|schedule-key-deletion|close-account": &deletes
          network: true
          traits: [deletes-resources]
          when: [{has: --dry-run, lacks: --no-dry-run, without: [deletes-resources]}]
        "get-*-token|get-*-password|get-*-credentials|*get-secret-value|export-credentials|create-access-key|assume-role*": {network: true, traits: [prints-credentials]}
        "*": &acts {network: true, when: [{text: '(?i)\b(drop|truncate)\s', traits: [drops-data]}]}
    s3:
      options: --exclude --include --acl --storage-class
      flags: {--recursive: {recursive: true}}
      commands:
        ls: {described: true, network: true, traits: [remote-query], switches: --human-readable --summarize, operands: [text]}
        rm: *deletes
        rb: *deletes
        cp: {network: true, operands: [location...]}
        mv: {network: true, operands: [location...]}
        sync: {network: true, recursive: true, flags: {--delete: {traits: [deletes-resources]}}, operands: [location...], when: [{has: --dry-run, without: [deletes-resources]}]}
        "*": *acts
gcloud:
  described: true
  switches: --version -q|--quiet
  options: --project --account --configuration --format --filter --limit --sort-by --page-size --zone --zones --region --regions --location --verbosity
  flags:
    --flags-file --access-token-file: {value: read, described: false, without: [remote-query]}
    --impersonate-service-account: {value: text, described: false, without: [remote-query]}
    --log-http: {described: false, without: [remote-query]}
  # A word that is a verb anywhere must not be here: `compute ssh list` logs in to a machine named list.
  groups: >-
    compute instances disks images snapshots networks subnets firewall-rules addresses zones regions machine-types
    container clusters node-pools projects organizations iam roles service-accounts sql databases storage buckets pubsub topics
    subscriptions artifacts repositories builds dns managed-zones record-sets services secrets logging config configurations
  commands:
    version: {described: true}
    alpha: &track {ordered: true, any_flags: true, same_as: [gcloud, ...], described: true}
    beta: *track
    list: &shows {described: true, network: true, traits: [remote-query], options: --instance --cluster, operands: [text...]}
    describe: *shows
    ls: *shows
    get-iam-policy: *shows
    get-value: *shows
    delete: &removes {network: true, traits: [deletes-resources]}
    rm: *removes
    read: {described: true, network: true, traits: [remote-query], options: --freshness --order, operands: [text]}
    rsync: {network: true, flags: {--delete-unmatched-destination-objects: {traits: [deletes-resources]}}}
    auth:
      commands:
        list: *shows
        "print-*-token|describe": &reveals {network: true, traits: [prints-credentials]}
        application-default: {commands: {print-*-token: *reveals}}
    versions: {commands: {list: *shows, access: *reveals, destroy: *removes, delete: *removes}}
    ssh: {network: true, context: remote, flags: {--command: shell}}
    run: {commands: {services: {commands: {list: {described: true, network: true, traits: [remote-query], when: [{has: --format, described: false, without: [remote-query]}]}, delete: *removes}}, "*": &other {network: true, when: [{operand: '^(delete|destroy)$', traits: [deletes-resources]}]}}}
    "*": *other
gsutil:
  switches: -m -q
  flags: {-o -h -i -u: {value: text, described: false, without: [remote-query]}}
  commands:
    ls: &lists {described: true, network: true, traits: [remote-query], switches: -l -L -r -b -d -a -s -h, operands: [text...]}
    du: *lists
    stat: *lists
    rm|del|delete|remove: &erases {network: true, traits: [deletes-resources]}
    rb: *erases
    cp: {network: true, flags: {-r|-R: {recursive: true}}, operands: [location...]}
    rsync: {network: true, recursive: true, switches: -r -n, flags: {-d: {traits: [deletes-resources]}}, operands: [location...], when: [{has: -n, without: [deletes-resources]}]}
    "*": {network: true}
bq: {options: --project_id --location --format, commands: {ls: &tables {described: true, network: true, traits: [remote-query], operands: [text]}, show: *tables, rm: {network: true, traits: [drops-data]}, "*": {network: true, when: [{text: '(?i)\b(drop|truncate)\s', traits: [drops-data]}]}}}
az:
  described: true
  switches: --version --only-show-errors
  options: --subscription -g|--resource-group -n|--name -o|--output --query -l|--location --ids
  flags: {--debug: {described: false, without: [remote-query]}}
  # Absent: keys, secret, credential, appsettings and the like, whose list and show print them.
  groups: account group resource vm vmss disk image snapshot aks nodepool acr repository webapp functionapp network vnet subnet nsg public-ip storage sql server db keyvault role assignment definition
  commands:
    version: {described: true}
    list: &reads {described: true, network: true, traits: [remote-query], switches: --all -d|--show-details, options: --cluster-name --vnet-name -s|--server, when: [{text: '(^|=)@', described: false, unknown: read, without: [remote-query]}]}
    show: *reads
    delete|purge: {network: true, traits: [deletes-resources]}
    get-access-token: {network: true, traits: [prints-credentials]}
    remove: {network: true, traits: [deletes-resources]}
    rest: {network: true, options: -m|--method, when: [{has: -m, value: '(?i)^delete$', traits: [deletes-resources]}]}
    delete-*: {network: true, traits: [deletes-resources]}
    "*": {network: true, when: [{operand: '^(delete(-\w+)?|purge)$', traits: [deletes-resources]}]}
heroku: {options: -a|--app, commands: {"*:destroy|destroy": {network: true, traits: [deletes-resources]}, "pg:reset": {network: true, traits: [drops-data]}, run: {network: true, context: remote, operands: [joined]}, "*": {network: true}}}
flyctl: {aliases: [fly], network: true, options: -a|--app, when: [{operand: '^(destroy|delete)$', traits: [deletes-resources]}]}
vercel: {network: true, options: -S|--scope -t|--token, when: [{operand: '^(remove|rm)$', traits: [deletes-resources]}]}
wrangler: {network: true, options: -e|--env, when: [{operand: '^delete$', traits: [deletes-resources]}]}
doctl: {network: true, options: --context -t|--access-token, when: [{operand: '^(delete|del|rm)$', traits: [deletes-resources]}]}
