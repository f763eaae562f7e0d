# Task runners. A task is dev unless its name says that it acts on the world outside.
make:
  aliases: [gmake]
  traits: [dev]
  switches: -B|--always-make -k|--keep-going -n|--dry-run|--just-print -q|--question -s|--silent|--quiet -i|--ignore-errors -r -w --no-print-directory --trace -v|--version
  optional: -j|--jobs -l|--load-average -O|--output-sync
  flags:
    -C|--directory: chdir
    -f|--file|--makefile -I|--include-dir: read
    -E|--eval: {value: code, context: altered, without: [dev]}
    -p|--print-data-base: {traits: [dumps-environment]}
  operands: [text...]
  when:
    - {operand: '(?i)(^|[^a-z])((un|re)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))|^(un)?install$', without: [dev]}
    # A variable lands in a recipe's shell text; only a number is harmless there.
    - {operand: '=.*\D|[^\w=].*=', without: [dev]}
    - {operand: '!=|\$[({]|^\.?(SHELL|SHELLFLAGS|MAKEFLAGS)\W*=|=.*[;&|`<>\n]', context: altered, unknown: script}
    - {has: -f, value: '^-$|^/(dev|proc)/', unknown: script, without: [dev]}
    - {has: --version, max: 0, described: true}
just:
  ordered: true
  traits: [dev]
  switches: -l|--list --summary -n|--dry-run -q|--quiet -v|--verbose -V|--version
  options: -s|--show
  flags:
    -f|--justfile: read
    -d|--working-directory: chdir
    -c|--command: {value: command, context: packaged, without: [dev]}
    --shell --shell-arg --chooser: {value: text, context: altered, without: [dev]}
    --set: {value: text, extra: 1, without: [dev]}
  when:
    - {operand: '(?i)(^|[^a-z])((un|re)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))|^\w+=|[;&|`$<>\n]', without: [dev]}
    - {has: -f, value: '^-$|^/(dev|proc)/', unknown: script, without: [dev]}
task:
  traits: [dev]
  switches: -l|--list -a|--list-all -s|--silent -v|--verbose -f|--force -p|--parallel -n|--dry --summary --version
  flags: {-d|--dir: chdir, -t|--taskfile: read}
  when:
    - {operand: '(?i)(^|[^a-z])((un|re)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))|^\w+=', without: [dev]}
    - {has: -t, value: '^-$|:|^/(dev|proc)/', unknown: script, without: [dev]}
rake:
  traits: [dev]
  switches: -T|--tasks -t|--trace -q|--quiet -s|--silent -n|--dry-run
  flags: {-f|--rakefile: read, -C|--directory: chdir, -e|--execute -p|--execute-print -E|--execute-continue: {value: code, without: [dev]}}
  when:
    - {operand: '(?i)(^|[^a-z])((un|re)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))|^\w+=|^(install|db:)', without: [dev]}
    - {operand: '^db:(drop|reset|purge|truncate_all|migrate:reset|schema:load|seed:replant)', traits: [drops-data]}
    - {operand: '^release$', traits: [publishes]}
rails: {commands: {"test|t": {traits: [dev], open_flags: true}, routes: {traits: [dev]}, runner|r: {traits: [interpreter], operands: [code]}, "db:drop*|db:reset*|db:purge*|db:truncate_all*|db:migrate:reset*|db:schema:load*|db:seed:replant*": {traits: [drops-data]}}}
mise:
  switches: -q|--quiet -v|--verbose -V|--version --raw --silent
  options: -j|--jobs -E|--env
  flags: {-C|--cd: chdir}
  traits: [dev]
  commands:
    run|r:
      ordered: true
      traits: [dev]
      switches: -f|--force -n|--dry-run -c|--continue-on-error
      options: -o|--output
      flags: {-s|--shell -t|--tool: {value: text, context: altered, without: [dev]}}
      operands: [text, path...]
      when: [{operand: '(?i)(^|[^a-z])((un|re)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))|^\*', without: [dev]}]
    # A tool named before the command is installed first.
    exec|x: {context: packaged, traits: [dev], flags: {-c|--command: shell}, operands: [text..., command], when: [{operand: ., without: [dev]}]}
    install|i: {network: true, when: [{max: 0, traits: [dev]}]}
    tasks: {traits: [dev], commands: {ls: &misedev {traits: [dev], operands: [text...]}, info: *misedev, deps: *misedev}}
    ls|list: *misedev
    current: *misedev
    which: *misedev
    version: *misedev
    env|e: {traits: [dumps-environment]}
turbo:
  traits: [dev]
  switches: --force --continue --parallel --affected
  options: -F|--filter --concurrency
  flags: {--cwd: chdir}
  when: [{other_operand: '^(run|(build|test|lint|format|check|typecheck|check-types|dev)(:\w+)?)$', without: [dev]}, {operand: 'deploy|publish|release|destroy', without: [dev]}]
pre-commit: {commands: {run: {traits: [dev], switches: -a|--all-files --files --show-diff-on-failure -v|--verbose, options: --from-ref --to-ref --hook-stage, flags: {-c|--config: read}}}}
tox:
  traits: [dev]
  switches: -q|--quiet -v|--verbose -r|--recreate -l -a
  options: -e -f -m
  optional: -p|--parallel
  flags: {-c|--conf: read, -x|--override: {value: text, context: altered, without: [dev]}}
  when: [{text: '(?i)deploy|publish|release|upload', without: [dev]}, {operand: '^(exec|e)$', operands: [text..., command], context: packaged, without: [dev]}]
nox: {traits: [dev], switches: -l|--list -r -R, options: -s|-e|--session|--sessions -k -t -p|--python, flags: {-f|--noxfile: read}, when: [{text: '(?i)deploy|publish|release|upload', without: [dev]}]}

# C, C++, the JVM, .NET and others.
cmake:
  traits: [dev]
  switches: --version --fresh --clean-first -v|--verbose
  options: -G -D --preset --config -t|--target
  optional: -j|--parallel
  flags: {-S -C: read, -B --build: write, -P: {value: read, without: [dev]}, -E: {value: command, context: packaged, without: [dev]}, --install: {value: read, unknown: write, without: [dev]}}
  when:
    - {has: -D, value: '(?i)launcher|compiler|linker|program|include|toolchain|flags|[;`$]', without: [dev]}
    - {text: '(?i)install$|deploy|publish|^--$', without: [dev]}
ctest: {traits: [dev], switches: --output-on-failure -V|--verbose -N --rerun-failed, options: -R -E -L -C --preset --timeout, optional: -j|--parallel, flags: {--test-dir: chdir}}
ninja: {traits: [dev], switches: -v|--verbose -n --version, options: -j -k -l, flags: {-C: chdir, -f: read}, operands: [text...], when: [{text: '(?i)install|deploy|publish|release|^/dev/', without: [dev]}]}
meson: {flags: {-C: chdir}, commands: {setup: {traits: [dev], switches: --reconfigure, options: --buildtype, operands: [write, read]}, compile: {traits: [dev], options: -j}, test: {traits: [dev], switches: -v|--verbose --print-errorlogs, options: --suite}}}
bazel:
  aliases: [bazelisk]
  commands:
    build: &bazeldev {traits: [dev], switches: -k|--keep_going, options: --config -c|--compilation_mode -j|--jobs --test_output --test_filter --output, flags: {--run_under: {value: shell, context: altered, without: [dev]}}, operands: [text...]}
    test: *bazeldev
    query: *bazeldev
gcc:
  aliases: [cc]
  versioned: true
  traits: [dev]
  open_flags: true
  switches: --version
  options: -D -U -l -x
  optional: -W -O -g -f -m -std
  flags: {-o -MF: write, -I -L -isystem: list, -include: read, -wrapper -B -specs|--specs -fplugin -fpass-plugin -fuse-ld --ld-path -Xclang -Xlinker --config: {value: text, context: altered, without: [dev]}}
  when: [{text: '^@|plugin', context: altered, without: [dev]}, {has: --version, lacks: -W -f -l -x, max: 0, described: true}]
g++: {like: gcc, aliases: [c++]}
clang: {like: gcc}
clang++: {like: gcc}
nm: {described: true, switches: -a -A -C|--demangle -D|--dynamic -g -n -p -r -S -u -U --defined-only --size-sort, operands: [read...], when: [{text: '^@', described: false}]}
readelf: {described: true, switches: -a|--all -d|--dynamic -h -l -n -r -s|--syms -S -V -W|--wide, operands: [read...], when: [{text: '^@', described: false}]}
clang-format: {traits: [dev], switches: -i -n|--dry-run --Werror, options: --style|-style, operands: [any...]}
rustc: {traits: [dev], switches: -V|--version -O -g --test, options: --edition --crate-type --explain, flags: {-o --out-dir: write}}
rustfmt: {traits: [dev], switches: --check, options: --edition, operands: [any...]}
javac: {style: go, traits: [dev], switches: -g -version, options: -source -target -release -encoding, flags: {-d: write, -cp|-classpath|-class-path -sourcepath: path}, when: [{text: '^@', without: [dev]}]}
gradle:
  aliases: [gradlew]
  traits: [dev]
  switches: -q|--quiet -i|--info -s|--stacktrace --offline --no-daemon --parallel --continue --rerun-tasks --build-cache -v|--version
  options: --tests -x|--exclude-task --console --warning-mode
  flags: {-p|--project-dir: chdir, -I|--init-script -D|--system-prop -P|--project-prop: {value: path, without: [dev]}}
  operands: [text...]
  when:
    # Gradle takes any prefix of a task's name, so the harmless names are the ones listed.
    - {other_operand: '^(:?[\w-]+:)*:?(build|assemble\w*|check\w*|clean|compile\w*|test\w*|\w+Test|lint\w*|ktlint\w*|detekt|spotless\w+|javadoc|jar|classes|tasks|dependencies|projects|help|run)$', without: [dev]}
    - {operand: '(^|:)(publish|uploadArchives)', traits: [publishes], without: [dev]}
    - {operand: 'ToMavenLocal$', max: 1, without: [publishes]}
mvn:
  aliases: [mvnw]
  traits: [dev]
  switches: -q|--quiet -B|--batch-mode -o|--offline -U -e -X -am|--also-make -ntp|--no-transfer-progress -v|--version
  options: -D|--define -P|--activate-profiles -pl|--projects -T|--threads
  flags: {-f|--file -s|--settings: read}
  operands: [text...]
  when:
    - {other_operand: '^(clean|validate|compile|test-compile|test|package|verify|install|site|dependency:tree|spotless:\w+|checkstyle:check|javadoc:javadoc)$', without: [dev]}
    - {has: -D, other_value: '^(skip\w*|maven\.test\.skip|test|it\.test|\w+\.skip)(=.*)?$', without: [dev]}
    - {operand: '^(deploy|deploy:\S+|release:perform)$', traits: [publishes]}
dotnet:
  switches: --version --info --no-restore --no-build --nologo
  options: -c|--configuration -f|--framework -r|--runtime -v|--verbosity
  flags: {-o|--output: write, --project: read}
  traits: [dev]
  commands:
    build: &dotnetdev {traits: [dev], switches: --verify-no-changes, options: --filter -l|--logger, when: [{operand: '^[/@]', without: [dev]}]}
    test: *dotnetdev
    run: *dotnetdev
    clean: *dotnetdev
    format: *dotnetdev
    pack: *dotnetdev
    restore: {traits: [dev], network: true}
    add: {network: true}
    nuget: {commands: {push: &nugetpush {network: true, traits: [publishes]}, delete: *nugetpush}}
    ef: {commands: {database: {commands: {drop: {traits: [drops-data], flags: {--dry-run: {without: [drops-data]}}}}}}}
swift: {options: -c|--configuration --filter, commands: {build: {traits: [dev]}, test: {traits: [dev], switches: --parallel}, run: {traits: [dev], ordered: true}}}
mix: {commands: {compile: &mixdev {traits: [dev], open_flags: true}, test: *mixdev, format: *mixdev, credo: *mixdev, deps.get: {traits: [dev], network: true}, hex.publish: {network: true, traits: [publishes]}, ecto.drop: &mixdrop {traits: [drops-data]}, ecto.reset: *mixdrop}}

# Python.
pytest:
  aliases: [py.test]
  traits: [dev]
  open_flags: true
  switches: -q|--quiet -v|--verbose -x|--exitfirst -s -l
  options: -k -m -n -r -W -p -o|--override-ini --tb --maxfail --durations --deselect --cov-report
  flags:
    -c --rootdir: read
    --junitxml|--junit-xml --log-file: write
    # pytest empties this directory.
    --basetemp: {value: delete, recursive: true, without: [dev]}
    --pastebin: {value: text, network: true, without: [dev]}
    --pdb --trace: {unknown: script, without: [dev]}
    --tx: {value: text, context: altered, without: [dev]}
  when: [{has: -o, value: 'addopts|log_file|cache_dir', without: [dev]}]
coverage:
  commands:
    run: {ordered: true, switches: -a|--append --branch -p|--parallel-mode, options: --source --include --omit, flags: {-m: {value: command, context: packaged, traits: [dev]}}, operands: [script, any...]}
    report: &covers {traits: [dev], open_flags: true, flags: {-o -d|--directory: write}}
    html: *covers
    xml: *covers
    json: *covers
    combine: *covers
ruff:
  switches: -V|--version
  traits: [dev]
  flags: {-o|--output-file --cache-dir: write, --config: path}
  commands: {check: &ruffdev {traits: [dev], open_flags: true, operands: [any...]}, format: *ruffdev, rule: {traits: [dev], operands: [text]}}
black: {traits: [dev], open_flags: true, options: -l|--line-length -t|--target-version -c|--code, flags: {--config: read}, operands: [any...]}
isort: {traits: [dev], open_flags: true, operands: [any...]}
mypy: {traits: [dev], open_flags: true, options: -p|--package -m|--module -c|--command, flags: {--config-file: read, --cache-dir --junit-xml: write, --install-types: {network: true, without: [dev]}, --python-executable: {value: path, context: altered, without: [dev]}}}
pyright: {traits: [dev], open_flags: true, flags: {-p|--project: read, --pythonpath: {value: path, context: altered, without: [dev]}}}
pylint:
  traits: [dev]
  open_flags: true
  options: -d|--disable -e|--enable -f|--output-format -j|--jobs -r|--reports
  flags: {--rcfile: read, --output: write, --init-hook --evaluation: {value: code, context: altered, without: [dev]}}
flake8: {traits: [dev], open_flags: true, flags: {--config: read, --output-file: write}}
bandit: {traits: [dev], open_flags: true, flags: {-o|--output: write}}
sphinx-build:
  aliases: [sphinx]
  traits: [dev]
  switches: -a -E -n -N -q -Q -T -v -W -C --keep-going --version
  options: -b|--builder -M -D -A -j|--jobs -t
  flags: {-c: read, -d -w: write}
  operands: [read, write, read...]
  # -M clean empties the output directory.
  when: [{has: -M, value: '^clean$', operands: [read, delete], recursive: true, without: [dev]}]
mkdocs: {commands: {build: {traits: [dev], switches: -s|--strict -q|--quiet, flags: {-f|--config-file: read}}, gh-deploy: {network: true, traits: [publishes]}}}
django-admin:
  aliases: [django]
  options: --settings --pythonpath -v|--verbosity
  switches: --version --noinput|--no-input
  traits: [dev]
  commands:
    test: &djangodev {traits: [dev], open_flags: true}
    check: *djangodev
    makemigrations: *djangodev
    showmigrations: *djangodev
    sqlmigrate: *djangodev
    startproject: &djangonew {traits: [dev], operands: [text, write]}
    startapp: *djangonew
    shell: {traits: [interpreter], flags: {-c|--command: code}, when: [{lacks: -c, unknown: script}]}
    flush: {traits: [drops-data]}

# JavaScript.
tsc: {style: go, traits: [dev], open_flags: true, flags: {-p|-project: read, -outDir -outFile -declarationDir -tsBuildInfoFile: write}}
vue-tsc: {like: tsc}
jest:
  traits: [dev]
  open_flags: true
  options: -t|--testNamePattern
  flags: {-c|--config --rootDir: read, --outputFile --coverageDirectory --cacheDirectory: write, --clearCache: {without: [dev]}}
vitest: {traits: [dev], open_flags: true, options: -t|--testNamePattern, flags: {-c|--config -r|--root: read, --outputFile: write}}
mocha: {traits: [dev], open_flags: true, options: -g|--grep -R|--reporter -t|--timeout, flags: {--config: read}, when: [{text: 'data:|^--(eval|print)|^-n|^--node-option', without: [dev]}]}
playwright: {commands: {test: {traits: [dev], open_flags: true, options: -g|--grep --project, flags: {-c|--config: read, --output: {value: delete, recursive: true, without: [dev]}}}, install: {network: true}}}
eslint: {traits: [dev], open_flags: true, options: --ext --rule -f|--format, flags: {-c|--config: read, -o|--output-file --cache-location: write, --init --inspect-config --mcp: {without: [dev]}}, operands: [any...]}
prettier: {traits: [dev], open_flags: true, switches: -w|--write -c|--check -l|--list-different, flags: {--config --ignore-path: read, --cache-location: write}, operands: [any...], when: [{text: 'data:', without: [dev]}]}
biome: {commands: {check: &biomedev {traits: [dev], open_flags: true, operands: [any...]}, lint: *biomedev, format: *biomedev, ci: *biomedev}}
vite: {commands: {build: {traits: [dev], options: -m|--mode, flags: {-c|--config: read, --outDir: write}}}}
next: {commands: {build: {traits: [dev]}, lint: {traits: [dev], switches: --fix}}}
webpack: {traits: [dev], switches: --progress, options: --mode --env, flags: {-c|--config: read, -o|--output-path: write}, when: [{operand: 'data:', without: [dev]}]}
esbuild: {traits: [dev], open_flags: true, flags: {--outfile --outdir --metafile: write, --serve: {value: text, attached: true, without: [dev]}}}
lerna: {commands: {publish: {network: true, traits: [publishes]}, exec: {ordered: true, context: packaged, options: --scope, operands: [joined]}}}
changeset: {commands: {status: {traits: [dev]}, publish: {network: true, traits: [publishes]}}}

# Go.
gofmt: {style: go, described: true, switches: -d -e -l -s, options: -r, flags: {-w: {described: false, operands: [edit...]}}, traits: [dev], operands: [read...]}
gofumpt: {like: gofmt}
goimports: {style: go, traits: [dev], switches: -d -e -l, options: -local, flags: {-w: {operands: [edit...]}}, operands: [read...]}
golangci-lint:
  switches: --version -h|--help -v|--verbose
  flags: {-c|--config --new-from-patch: read, --cpu-profile-path --mem-profile-path --trace-path --output.text.path --output.json.path: write}
  traits: [dev]
  commands:
    run: &lints {traits: [dev], open_flags: true, options: -E|--enable -D|--disable --enable-only --new-from-rev --timeout --build-tags, when: [{text: '^--output\.\S+\.path(=[/.~]|$)|^--out-format.*:', without: [dev]}]}
    fmt: *lints
    linters: *lints
    formatters: *lints
    version: *lints
    help: *lints
    config: *lints
    cache: {traits: [dev]}
staticcheck: {style: go, traits: [dev], switches: -version -tests, options: -checks -f -tags -go -explain}
govulncheck: {style: go, traits: [dev], network: true, switches: -json -test, options: -show -tags -format}
goreleaser: {commands: {check: {traits: [dev]}, release: {network: true, traits: [publishes], flags: {--snapshot: {without: [publishes]}}}}}

# Other languages and files.
rspec: {traits: [dev], open_flags: true, options: -e|--example -t|--tag -f|--format, flags: {-o|--out: write}}
rubocop: {traits: [dev], open_flags: true, flags: {-c|--config: read, -o|--out: write}, operands: [any...]}
phpunit: {traits: [dev], switches: --testdox --stop-on-failure, options: --filter --group --testsuite, flags: {-c|--configuration: read}}
shellcheck: {described: true, traits: [dev], switches: -V|--version, options: -e|--exclude -f|--format -s|--shell -S|--severity -o|--enable, optional: -C|--color, flags: {-x|--external-sources -a|--check-sourced: {described: false}}, operands: [read...]}
shfmt: {style: go, traits: [dev], switches: -d -l -s -ci -bn -sr, options: -i -ln, flags: {-w: {operands: [edit...]}}, operands: [read...]}
bats: {traits: [dev], switches: -t|--tap -r|--recursive, options: -f|--filter -j|--jobs}
yamllint: {traits: [dev], switches: -s|--strict, options: -f|--format -d, flags: {-c: read}}
markdownlint: {aliases: [markdownlint-cli2], traits: [dev], switches: -f|--fix, flags: {-c|--config: read}, operands: [any...]}
hadolint: {traits: [dev], options: --ignore -f|--format, flags: {-c|--config: read}}
actionlint: {style: go, traits: [dev], switches: -color -oneline, options: -ignore -format}
opa: {commands: {test: &opadev {traits: [dev], switches: -v|--verbose -c|--coverage --strict -w|--write -l|--list -d|--diff --fail, options: -r|--run -f|--format, operands: [any...]}, check: *opadev, fmt: *opadev}}
