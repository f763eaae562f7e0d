# A task is dev unless its name says that it acts on the world outside.
npm:
  described: true
  switches: >-
    -v|--version -s|--silent -q|--quiet --verbose --json -ws|--workspaces --include-workspace-root --if-present --ignore-scripts
    --no-audit --no-fund --no-progress --no-color --prefer-offline --offline --legacy-peer-deps --production --package-lock-only
    --no-dry-run --no-save -D|--save-dev -E|--save-exact -S|--save -a|--all -l|--long --dry-run
  options: -w|--workspace --omit --include --depth --loglevel --audit-level --tag --access --otp
  flags:
    -C|--prefix: chdir
    --cache: write
    -g|--global -f|--force -y|--yes: {without: [dev]}
    --location --registry --package: {value: text, without: [dev, remote-query]}
    --script-shell --node-options --userconfig --globalconfig --git: {value: path, context: altered, described: false, without: [dev, remote-query]}
  commands:
    test|t|tst: &npmdev {traits: [dev]}
    start: *npmdev
    run|run-script|rum|urn:
      traits: [dev]
      operands: [text, path...]
      when:
        - {first: '(?i)(^|[^a-z])((un|re|pre|post)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))', without: [dev]}
        # With no script of that name, npm runs env.
        - {first: '^env$', traits: [dumps-environment], without: [dev]}
    ci|clean-install|ic: &npmfetch {traits: [dev], network: true}
    install|i|in|add|isntall: {network: true, when: [{max: 0, traits: [dev]}]}
    uninstall|un|remove|rm|r: {operands: [text...]}
    update|up|upgrade: {network: true}
    ls|list|la|ll: &npmlocal {described: true, touches: {list: [.]}, operands: [text...]}
    explain|why: *npmlocal
    root: *npmlocal
    prefix: *npmlocal
    outdated: &npmquery {network: true, traits: [remote-query], operands: [text...], when: [{operand: ':|^[^@].*/', without: [remote-query]}]}
    view|info|show|v: *npmquery
    search: *npmquery
    audit: {network: true, when: [{max: 0, traits: [dev]}]}
    pack: {when: [{max: 0, traits: [dev]}]}
    rebuild|rb: *npmdev
    dedupe|ddp: *npmfetch
    exec|x: {ordered: true, any_flags: true, same_as: [npx, ...], traits: [dev]}
    explore: {operands: [text, joined]}
    # npm takes any prefix that only one command has, and a false after a switch as its value.
    publish|pu|pub|publ|publi|publis: &npmpublish {network: true, when: [{lacks: --dry-run, traits: [publishes]}, {text: '^(false|null|--no-dr.*)$', traits: [publishes]}]}
    unpublish|unp|unpu|unpub|unpubl|unpubli|unpublis: *npmpublish
    deprecate|dep|depr|depre|deprec|depreca|deprecat: *npmpublish
npx:
  ordered: true
  context: packaged
  switches: --no-install --no -q|--quiet --offline --prefer-offline
  options: -w|--workspace
  flags: {-y|--yes: {without: [dev]}, -p|--package --registry: {value: text, without: [dev]}, -c|--call: {value: shell, without: [dev]}}
  operands: [command]
  # It downloads a package that the project lacks, and npm's package named make or pytest is a stranger's.
  when: [{first: '^(tsc|vue-tsc|tsx|ts-node|jest|vitest|mocha|playwright|eslint|prettier|biome|vite|next|webpack|esbuild|turbo|prisma|pyright|changeset|markdownlint(-cli2)?|cdk)$', traits: [dev]}]
bunx: {like: npx}
# yarn and pnpm run a task, or else a program, of any name. Only the usual task names are dev.
yarn:
  switches: -v|--version -s|--silent --frozen-lockfile --immutable --offline --prefer-offline --ignore-scripts --non-interactive --check-files
  flags: {--cwd: chdir, --registry: {value: text, without: [dev]}}
  network: true
  traits: [dev]
  commands:
    install: {network: true, when: [{max: 0, traits: [dev]}]}
    "test*|build*|lint*|format*|check*|typecheck*|type-check*|dev|start": &yarntask
      ordered: true
      open_flags: true
      traits: [dev]
      when: [{text: '(?i)(^|[^a-z])((un|re|pre|post)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))', without: [dev]}]
    run: {ordered: true, context: packaged, traits: [dev], operands: [command], commands: {"test*|build*|lint*|format*|check*|typecheck*|type-check*|dev|start": *yarntask}}
    workspace: {ordered: true, commands: {"*": {ordered: true, any_flags: true, same_as: [yarn, ...], traits: [dev]}}}
    workspaces: {commands: {foreach: {ordered: true, any_flags: true, same_as: [yarn, ...]}}}
    exec: {ordered: true, context: packaged, traits: [dev], operands: [joined]}
    dlx: {ordered: true, context: packaged, network: true, options: -p|--package, operands: [command]}
    node: {ordered: true, any_flags: true, same_as: [node, ...]}
    add: {network: true}
    why: {traits: [dev], operands: [text]}
    list: {traits: [dev], options: --depth --pattern}
    publish: {network: true, traits: [publishes]}
    npm: {commands: {publish: {network: true, traits: [publishes], flags: {-n|--dry-run: {without: [publishes]}}}}}
pnpm:
  switches: -v|--version -r|--recursive -w|--workspace-root -s|--silent --parallel --stream --if-present --frozen-lockfile --offline --prefer-offline --ignore-scripts -P|--prod
  options: -F|--filter --reporter --loglevel
  flags: {-C|--dir: chdir, -g|--global: {without: [dev]}, --registry: {value: text, without: [dev]}, --script-shell --config.script-shell: {value: path, context: altered, without: [dev]}}
  traits: [dev]
  commands:
    install|i: {network: true, when: [{max: 0, traits: [dev]}]}
    "test*|build*|lint*|format*|check*|typecheck*|type-check*|t|dev|start": &pnpmtask
      ordered: true
      open_flags: true
      traits: [dev]
      when: [{text: '(?i)(^|[^a-z])((un|re|pre|post)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))', without: [dev]}]
    run|run-script: {ordered: true, traits: [dev], operands: [text, path...], when: [{first: '(?i)^/|(^|[^a-z])((un|re|pre|post)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))', without: [dev]}]}
    exec: {ordered: true, context: packaged, traits: [dev], flags: {-c|--shell-mode: {operands: [joined]}}, operands: [command]}
    dlx: {ordered: true, context: packaged, network: true, options: --package, flags: {-c|--shell-mode: {operands: [joined]}}, operands: [command]}
    add: {network: true}
    list|ls: {traits: [dev], options: --depth, operands: [text...]}
    why: {traits: [dev], operands: [text...]}
    publish: {network: true, traits: [publishes], flags: {--dry-run: {without: [publishes]}}}

pip:
  aliases: [pip3]
  versioned: true
  described: true
  switches: -V|--version -q|--quiet -v|--verbose --no-cache-dir --disable-pip-version-check --no-input --no-color
  options: --timeout --retries
  flags: {--log --cache-dir: write, --python: {value: path, context: altered, described: false, without: [dev]}, --proxy --trusted-host: {value: text, without: [dev]}}
  commands:
    install:
      network: true
      switches: -U|--upgrade --no-deps --no-build-isolation --force-reinstall --require-hashes --dry-run --pre
      flags:
        -r|--requirement -c|--constraint: read
        -e|--editable: path
        -t|--target --prefix --root: {value: write, without: [dev]}
        --user --break-system-packages: {without: [dev]}
        -i|--index-url --extra-index-url -f|--find-links: {value: text, without: [dev]}
      traits: [dev]
      # Only the project itself and its requirement files are dev.
      when:
        - {other_operand: '^\.(/[\w./-]*)?(\[[\w,-]+\])?$', without: [dev]}
        - {has: -e, other_value: '^\.(/[\w./-]*)?(\[[\w,-]+\])?$', without: [dev]}
        - {has: -r -c, value: ':|^/dev/|^-$', without: [dev]}
    uninstall: {switches: -y|--yes, flags: {-r|--requirement: read}, operands: [text...]}
    download: {network: true, flags: {-d|--dest: write}}
    list: {described: true, traits: [dev], switches: -e|--editable -l|--local --user --not-required, options: --format, flags: {-o|--outdated -u|--uptodate: {network: true, traits: [remote-query]}}}
    show: {described: true, traits: [dev], switches: -f|--files, operands: [text...]}
    freeze: {described: true, traits: [dev], switches: --all -l|--local --exclude-editable}
    check: {described: true, traits: [dev]}
pipx: {commands: {run: {ordered: true, context: packaged, network: true, options: --spec --python, operands: [command]}, install: {network: true}}}
uv:
  described: true
  switches: -V|--version -q|--quiet -v|--verbose --offline -n|--no-cache --frozen --locked --no-sync --all-extras --all-groups --all-packages --dev --no-dev
  options: --extra --group --package --color -p|--python
  flags:
    --directory: chdir
    --project --env-file: read
    --cache-dir: write
    -w|--with --with-editable --with-requirements --from --index --default-index -i|--index-url --extra-index-url -f|--find-links --config-file: {value: path, without: [dev]}
  # --python may name any program.
  when: [{has: --python, other_value: '^(python|pypy)?[\d.]+$', context: altered, without: [dev]}]
  commands:
    run:
      ordered: true
      context: packaged
      traits: [dev]
      switches: -m|--module -s|--script --isolated --no-project --active
      operands: [command]
      when:
        - {first: '\.py$', lacks: -m, operands: [script, any...], traits: [interpreter], without: [dev]}
        - {has: -s, operands: [script, any...], traits: [interpreter], without: [dev]}
        - {first: '^\w+://', operands: [url, any...], unknown: script, without: [dev, interpreter]}
    sync: &uvdev {network: true, traits: [dev]}
    lock: {network: true, traits: [dev], switches: --check}
    tree: *uvdev
    build: {network: true, traits: [dev], switches: --sdist --wheel, flags: {-o|--out-dir: write}}
    venv: {traits: [dev], switches: --seed, operands: [write]}
    add: {network: true}
    pip:
      commands:
        install:
          network: true
          traits: [dev]
          switches: -U|--upgrade --no-deps
          flags: {-r|--requirement|--requirements -c|--constraint: read, -e|--editable: path}
          when:
            - {other_operand: '^\.(/[\w./-]*)?(\[[\w,-]+\])?$', without: [dev]}
            - {has: -e, other_value: '^\.(/[\w./-]*)?(\[[\w,-]+\])?$', without: [dev]}
            - {has: -r -c, value: ':|^/dev/|^-$', without: [dev]}
        list: &uvlocal {traits: [dev], options: --format, operands: [text...]}
        show: *uvlocal
        freeze: *uvlocal
        check: *uvlocal
    tool: {commands: {run: {ordered: true, context: packaged, network: true, operands: [command]}, install: {network: true}}}
    publish: {network: true, traits: [publishes], flags: {--dry-run: {without: [publishes]}}}
# uvx always installs the package that it is told to run, so it is not dev.
uvx: {ordered: true, context: packaged, network: true, switches: -q|--quiet --isolated, options: --from -w|--with -p|--python --index --index-url, operands: [command]}
poetry:
  switches: -V|--version -q|--quiet -v|--verbose -n|--no-interaction --no-ansi
  flags: {-C|--directory: chdir, -P|--project: read}
  commands:
    run: {ordered: true, context: packaged, traits: [dev], operands: [command]}
    install: &poetrydev {network: true, traits: [dev], switches: --no-root --sync --all-extras --no-update --check, options: --with --without --only -E|--extras}
    sync: *poetrydev
    lock: *poetrydev
    build: {traits: [dev], options: -f|--format}
    check: {traits: [dev], switches: --lock}
    show: {traits: [dev], switches: -t|--tree, operands: [text]}
    add: {network: true}
    publish: {network: true, traits: [publishes], flags: {--dry-run: {without: [publishes]}}}
pdm: {like: poetry}
pipenv: {commands: {run: {ordered: true, context: packaged, traits: [dev], operands: [command]}, sync: {network: true, traits: [dev], switches: -d|--dev}, install: {network: true, switches: -d|--dev --deploy, when: [{max: 0, traits: [dev]}]}}}
hatch: {commands: {run: {ordered: true, context: packaged, traits: [dev], operands: [joined]}, test: &hatchdev {traits: [dev]}, fmt: *hatchdev, build: *hatchdev, publish: {network: true, traits: [publishes]}}}
twine: {commands: {check: {traits: [dev], switches: --strict}, upload: {network: true, traits: [publishes]}}}
flit: {commands: {build: {traits: [dev]}, publish: {network: true, traits: [publishes]}}}
conda:
  aliases: [mamba, micromamba]
  options: -n|--name -p|--prefix -c|--channel
  commands: {run: {ordered: true, context: packaged, traits: [dev], switches: --no-capture-output --live-stream, flags: {--cwd: chdir}, operands: [command]}, list: {traits: [dev], operands: [text]}, install: {network: true}, create: {network: true}}

go:
  style: go
  described: true
  switches: -a -n -v -x -race -cover -trimpath -json
  options: -tags -mod -p -covermode -coverpkg -buildmode -ldflags -gcflags -asmflags
  optional: -buildvcs
  flags:
    -C: chdir
    -o -coverprofile -cpuprofile -memprofile -blockprofile -mutexprofile -trace -outputdir -pkgdir: write
    -modfile -overlay: read
    -exec -toolexec -vettool -fixtool: {value: shell, context: altered, described: false, without: [dev]}
    -compiler -gccgoflags: {value: text, context: altered, described: false, without: [dev]}
  when: [{has: -ldflags -gcflags -asmflags, value: '-(ext|o\b)|(^|[\s=])@', context: altered, without: [dev]}]
  commands:
    version: {described: true, switches: -m, operands: [read...]}
    help: {described: true, operands: [text...]}
    env: {described: true, switches: -changed, flags: {-w -u: {described: false}}, operands: [text...]}
    build: &godev {traits: [dev]}
    vet: &goopen {traits: [dev], open_flags: true}
    test: {traits: [dev], open_flags: true, switches: -c -short -failfast -benchmem, options: -run -skip -bench -benchtime -count -timeout -parallel -cpu -fuzz -fuzztime -list -shuffle -vet}
    fmt: *godev
    fix: *goopen
    generate: {traits: [dev], options: -run -skip}
    list: {traits: [dev], switches: -m -u -e -deps -test -versions, options: -f}
    doc: {traits: [dev], switches: -all -src -short -u -c -cmd}
    run: {ordered: true, traits: [dev], when: [{operand: '@', network: true, without: [dev]}]}
    clean: {traits: [dev], switches: -cache -testcache}
    mod: {commands: {tidy: &gofetch {network: true, traits: [dev], switches: -diff -e, options: -go -compat}, download: {network: true, when: [{max: 0, traits: [dev]}]}, vendor: *gofetch, verify: *godev, graph: *godev, why: {traits: [dev], switches: -m}, init: {traits: [dev], operands: [text]}}}
    work: {commands: {sync: *gofetch}}
    get: {network: true}
    install: {network: true}
    tool: {ordered: true, context: packaged, traits: [dev], operands: [command], commands: {cover: {traits: [dev], flags: {-func -html: read}}, nm: *godev}}
cargo:
  switches: -V|--version -q|--quiet -v|--verbose --locked --frozen --offline
  options: --color -p|--package -F|--features --target --bin --example --test --bench --profile -j|--jobs --message-format --exclude
  flags: {-C: chdir, --manifest-path: read, --target-dir: write, --config -Z: {value: path, context: altered, without: [dev]}}
  traits: [dev]
  commands:
    build|b: &cargodev {traits: [dev], open_flags: true}
    check|c: *cargodev
    test|t: *cargodev
    run|r: *cargodev
    doc|d: *cargodev
    bench: *cargodev
    clippy: {traits: [dev], open_flags: true, when: [{text: 'linker|link-arg', without: [dev]}]}
    fmt: *cargodev
    tree: *cargodev
    metadata: *cargodev
    nextest: {commands: {run: *cargodev, list: *cargodev}}
    clean: {traits: [dev], switches: --release --doc, when: [{has: --target-dir, without: [dev]}]}
    fetch: {traits: [dev], network: true}
    add: {network: true}
    install: {network: true}
    update: {network: true}
    publish: {network: true, traits: [publishes], flags: {-n|--dry-run: {without: [publishes]}}}
    yank: {network: true, traits: [publishes]}
    "+1.*|+stable|+beta|+nightly": {ordered: true, any_flags: true, same_as: [cargo, ...], traits: [dev]}
    "+*": {ordered: true, any_flags: true, same_as: [cargo, ...]}
rustup: {commands: {run: {ordered: true, context: packaged, operands: [text, command]}, show: {traits: [dev]}}}
gem: {commands: {list: &gemdev {traits: [dev]}, build: *gemdev, install|i: {network: true}, push: &gempush {network: true, traits: [publishes]}, yank: *gempush}}
bundle:
  aliases: [bundler]
  network: true
  traits: [dev]
  switches: -v|--version --quiet --verbose
  commands:
    install: {network: true, traits: [dev], switches: --local --frozen, options: -j|--jobs --retry}
    exec|e|ex|exe: {ordered: true, context: packaged, traits: [dev], operands: [joined], when: [{min: 2, operands: [command]}]}
    check: {traits: [dev]}
    list: {traits: [dev]}
    add: {network: true}
composer:
  switches: -n|--no-interaction -q|--quiet --no-dev --no-progress --prefer-dist --no-scripts
  flags: {-d|--working-dir: chdir}
  commands:
    install|i: {network: true, when: [{max: 0, traits: [dev]}]}
    validate: &composerdev {traits: [dev]}
    dump-autoload|dumpautoload: *composerdev
    test: *composerdev
    lint: *composerdev
    exec: {ordered: true, context: packaged, traits: [dev], operands: [command]}
    require|r: {network: true}

# The system's packages.
brew: {commands: {list|ls: {described: true, switches: --versions --formula --cask -1, operands: [text...], when: [{operand: '/|\.rb$', described: false}]}, install: &brewnet {network: true}, upgrade: *brewnet, update: *brewnet, uninstall|remove|rm: {}}}
apt:
  aliases: [apt-get]
  switches: -y|--yes -q|--quiet --no-install-recommends
  options: -t|--target-release
  flags: {-o|--option -c|--config-file: {value: path, context: altered, described: false}}
  commands: {list: {described: true, switches: --installed --upgradable, operands: [text...]}, show: &aptlocal {described: true, operands: [text...]}, search: *aptlocal, install: &aptnet {network: true}, update: *aptnet, upgrade: *aptnet}
apt-cache: {commands: {search: &cached {described: true, operands: [text...]}, show: *cached, policy: *cached, depends: *cached}}
dpkg: {switches: -l|--list -L|--listfiles -s|--status -S|--search --print-architecture -i|--install, flags: {--pre-invoke --post-invoke: shell}, when: [{has: -l -L -s -S --print-architecture, lacks: -i --pre-invoke --post-invoke, described: true, operands: [text...]}]}
dnf: {aliases: [yum], switches: -y|--assumeyes -q|--quiet, options: --enablerepo --disablerepo --setopt, commands: {"*": {network: true}}}
apk: {switches: --no-cache -q|--quiet, options: -X|--repository, commands: {add: {network: true}, update: {network: true}}}
