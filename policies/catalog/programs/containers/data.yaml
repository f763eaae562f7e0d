docker:
  described: true
  local_flags: true
  switches: -v|--version -D|--debug
  options: -c|--context -l|--log-level
  flags:
    -H|--host --config --tlscacert --tlscert --tlskey --url --connection: {value: path, described: false, without: [remote-query]}
  commands:
    # inspect, history and compose config are absent: they print environment variables.
    ps: &query
      described: true
      network: true
      traits: [remote-query]
      switches: -a|--all -q|--quiet -l|--latest -s|--size -v|--verbose --no-trunc --digests --no-stream
      options: -f|--filter --format -n|--last
      operands: [text...]
    images: *query
    info: *query
    version: *query
    stats: *query
    port: *query
    diff: *query
    logs: &logs {described: true, network: true, traits: [remote-query], switches: -f|--follow -t|--timestamps --no-color --no-log-prefix, options: -n|--tail --since --until, operands: [text...]}
    exec: &exec
      ordered: true
      network: true
      context: remote
      switches: -d|--detach -i|--interactive -t|--tty -T|--no-TTY --privileged
      options: -e|--env -u|--user -w|--workdir --detach-keys --index
      flags: {--env-file: read}
      operands: [text, command]
    run: &run
      ordered: true
      network: true
      context: remote
      switches: -d|--detach -i|--interactive -t|--tty -T|--no-TTY --rm --init --privileged --read-only -P|--publish-all -q|--quiet --no-deps --build --service-ports
      options: >-
        -e|--env -u|--user -w|--workdir -p|--publish --name --network|--net -h|--hostname -l|--label -m|--memory
        --cpus --gpus --platform --pull --restart --add-host --cap-add --cap-drop --device --dns --expose --ipc --pid --tmpfs
        --security-opt --shm-size --ulimit --userns --volumes-from --link --log-driver --log-opt --group-add --health-cmd -a|--attach
      flags: {-v|--volume: mount, --mount: mount, --env-file: read, --cidfile: write, --entrypoint: {value: shell, unknown: script}}
      operands: [text, command]
    build: &build {network: true, options: -t|--tag --build-arg --target --platform --progress, flags: {-f|--file: read, --push: {traits: [publishes]}}, when: [{text: 'type=registry|push=true', traits: [publishes]}]}
    buildx: {commands: {build|b: *build, bake: *build, ls: *query}}
    cp: {network: true, recursive: true, operands: [location...]}
    pull: &acts {network: true}
    push: &push {network: true, traits: [publishes]}
    save: {network: true, flags: {-o|--output: write}}
    login: *acts
    rm: &deletes {network: true, traits: [deletes-resources], switches: -f|--force -v|--volumes -a|--all}
    rmi: *deletes
    stop: *acts
    kill: *acts
    container:
      commands:
        ls|list|ps: *query
        logs: *logs
        exec: {ordered: true, any_flags: true, same_as: [docker, exec, ...]}
        run: {ordered: true, any_flags: true, same_as: [docker, run, ...]}
        cp: {any_flags: true, same_as: [docker, cp, ...]}
        stop: {any_flags: true, same_as: [docker, stop, ...]}
        kill: {any_flags: true, same_as: [docker, kill, ...]}
        rm|remove: {any_flags: true, same_as: [docker, rm, ...]}
        prune: *deletes
    image: {commands: {ls|list: *query, build: *build, push: {network: true, traits: [publishes], same_as: [docker, push, ...]}, rm|remove: {network: true, traits: [deletes-resources], switches: -f|--force, same_as: [docker, rmi, ...]}, prune: *deletes}}
    volume: &objects {commands: {ls|list: *query, rm|remove: *deletes, prune: *deletes}}
    network: *objects
    context: *objects
    service: *objects
    secret: *objects
    config: *objects
    stack: {commands: {ls|list: *query, rm|remove|down: *deletes}}
    system: {commands: {df: *query, info: *query, prune: *deletes, reset: *deletes}}
    compose:
      options: -p|--project-name --profile --ansi --progress --parallel
      flags: {-f|--file --env-file: read, --project-directory: list}
      commands:
        ps: &services {described: true, network: true, traits: [remote-query], switches: -a|--all -q|--quiet --services --short, options: --format --status --filter, operands: [text...]}
        ls: *services
        images: *services
        version: *services
        logs: *logs
        exec: *exec
        run: *run
        down: {network: true, switches: --remove-orphans, options: -t|--timeout --rmi, flags: {-v|--volumes: {traits: [drops-data]}}}
        rm: *deletes
        push: *push
        "*": *acts
podman: {like: docker}
nerdctl: {like: docker}
docker-compose: {aliases: [podman-compose], any_flags: true, same_as: [docker, compose, ...], described: true}
kubectl:
  options: -n|--namespace --context --cluster --user --request-timeout -l|--selector -o|--output -c|--container --field-selector
  optional: --dry-run
  switches: -A|--all-namespaces
  flags:
    # Another server, another identity, or a trace that shows the token.
    -s|--server --token --username --password --as --as-group --as-uid --tls-server-name -v|--v --profile: {value: text, described: false, without: [remote-query]}
    --certificate-authority --client-certificate --client-key: {value: list, described: false, without: [remote-query]}
    --kubeconfig: {value: list, described: false, without: [remote-query]}
    --cache-dir --profile-output: write
    -f|--filename -k|--kustomize: {value: path, described: false, without: [remote-query]}
  when:
    - {has: --output, value: '-file\b', described: false, unknown: read, without: [remote-query]}
  commands:
    get: &get
      described: true
      network: true
      traits: [remote-query]
      switches: -w|--watch --show-labels --no-headers --ignore-not-found --show-kind --containers --recursive
      options: --sort-by -L|--label-columns --for --types
      operands: [text...]
      when: [{operand: '(?i)(^|,)(secrets?|\w+tokens?|oauthclients?)($|[,/.])', traits: [prints-credentials], described: false, without: [remote-query]}, {other_operand: ^, without: [remote-query]}]
    describe: *get
    top: *get
    events: *get
    explain: &plain {described: true, network: true, traits: [remote-query], switches: --client --short --recursive --list --namespaced, operands: [text...]}
    version: {described: true, network: true, traits: [remote-query], switches: --short, flags: {--client: {network: false}}}
    api-resources: *plain
    api-versions: *plain
    cluster-info: {described: true, network: true, traits: [remote-query], commands: {dump: {network: true}}}
    logs: {described: true, network: true, traits: [remote-query], switches: -f|--follow -p|--previous --timestamps --all-containers --prefix, options: --tail --since --since-time, operands: [text...]}
    auth: {commands: {can-i: *plain, whoami: *plain}}
    config: {commands: {current-context: *plain, get-contexts: *plain, view: {flags: {--raw --flatten: {traits: [prints-credentials]}}}}}
    rollout: {commands: {status: *plain, history: *plain, "*": &changes {network: true}}}
    exec: &inside {network: true, context: remote, switches: -i|--stdin -t|--tty -q|--quiet --rm --command, options: --image --restart --env --target, operands: [text..., command]}
    run: *inside
    debug: *inside
    cp: {network: true, recursive: true, operands: [location...]}
    delete: &removes
      network: true
      switches: --all --force --now
      options: --grace-period --timeout
      flags: {--raw: {value: text, traits: [deletes-resources]}}
      operands: [text...]
      when: [{lacks: --dry-run, traits: [deletes-resources]}, {has: --dry-run, other_value: '^(client|server|true)$', traits: [deletes-resources]}]
    drain: *removes
    apply: {network: true, flags: {--prune --force: {traits: [deletes-resources]}}}
    replace: {network: true, flags: {--force: {traits: [deletes-resources]}}}
    "*": *changes
oc: {like: kubectl}
helm:
  options: -n|--namespace --kube-context
  switches: --debug
  flags:
    --kubeconfig --kube-apiserver --kube-token --kube-as-user --kube-ca-file --registry-config --repository-config: {value: list, described: false, without: [remote-query]}
    -f|--values: read
    --post-renderer: {value: shell, context: altered, described: false, without: [dev]}
  commands:
    version: {described: true, switches: --short}
    list|ls: &releases {described: true, network: true, traits: [remote-query], switches: -a|--all -A|--all-namespaces -q|--short --deployed --failed --pending, options: -o|--output --filter --max, operands: [text]}
    history|hist: *releases
    repo: {commands: {list|ls: *releases, "*": {network: true}}}
    lint: {traits: [dev], switches: --strict, options: --set}
    template: {traits: [dev], options: --set -s|--show-only, flags: {--output-dir: write}, when: [{text: '://', without: [dev]}]}
    uninstall|delete|del|un: {network: true, switches: --dry-run, when: [{lacks: --dry-run, traits: [deletes-resources]}]}
    push: {network: true, traits: [publishes]}
    "*": {network: true}
kind: {commands: {get: {commands: {clusters: {described: true, network: true, traits: [remote-query]}}}, delete: {network: true, traits: [deletes-resources]}}}
minikube: {options: -p|--profile, commands: {status: {described: true, network: true, traits: [remote-query]}, delete: {traits: [deletes-resources]}, kubectl: {any_flags: true, same_as: [kubectl, ...]}}}
k3s: {commands: {kubectl: {any_flags: true, same_as: [kubectl, ...]}}}
microk8s: {like: k3s}
helmfile: {network: true, options: -e|--environment -l|--selector -n|--namespace, flags: {-f|--file: read}, when: [{operand: '^(destroy|delete)$', traits: [deletes-resources]}]}
eksctl: {network: true, when: [{operand: '^(delete|uninstall)$', traits: [deletes-resources]}]}
argocd: {like: eksctl}
flux: {like: eksctl}
