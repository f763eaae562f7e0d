python:
  aliases: [python3, pypy, pypy3]
  versioned: true
  ordered: true
  traits: [interpreter]
  switches: -b -B -d -E -I -O -P -q -s -S -u -v -V|--version -h|--help
  options: -W -X
  flags:
    -c: {value: code, operands: [any...], described: false, without: [dev]}
    -m: {value: command, context: packaged, traits: [dev], without: [interpreter], described: false}
    -i: {unknown: script, described: false}
  operands: [script, any...]
  when:
    - {has: -V -h, lacks: -c -m, max: 0, described: true, operands: [], without: [interpreter]}
    - {operand: '(^|/)setup\.py$', text: '^(upload|register)$', traits: [publishes]}
    - {operand: '(^|/)manage\.py$', text: '^(flush|reset_db)$', traits: [drops-data]}
node:
  aliases: [nodejs]
  ordered: true
  traits: [interpreter]
  switches: -c|--check --watch --no-warnings --no-deprecation --trace-warnings --enable-source-maps --experimental-strip-types --experimental-vm-modules --experimental-test-coverage --test-only --expose-gc -v|--version -h|--help
  options: --input-type -C|--conditions --test-name-pattern --test-concurrency
  optional: --max-old-space-size --stack-size
  flags:
    -e|--eval -p|--print -pe: {value: code, operands: [any...], described: false, without: [dev]}
    -r|--require --import --loader|--experimental-loader --test-reporter: {value: path, described: false}
    --env-file: read
    -i|--interactive: {unknown: script, described: false}
    --test: {traits: [dev], operands: [path...], without: [interpreter], described: false}
    --run: {value: text, operands: [path...], without: [interpreter], described: false}
  operands: [script, any...]
  when:
    - {has: -v -h, max: 0, described: true, operands: [], without: [interpreter]}
    # A data: URL is inline code.
    - {has: -r --import --loader --test-reporter, value: '(?i)(data|https?):', context: altered, unknown: script, without: [dev]}
tsx: {like: node}
ts-node: {like: node}
deno:
  switches: -V|--version -q|--quiet -A|--allow-all --watch --check --no-check
  options: -c|--config
  optional: -R|--allow-read -W|--allow-write -N|--allow-net -E|--allow-env --allow-run --allow-sys
  ordered: true
  traits: [interpreter]
  operands: [script, any...]
  when: [{has: -V, max: 0, described: true, operands: [], without: [interpreter]}, &remote {operand: '^\w+:', network: true, unknown: script, without: [dev]}, {operand: '^[\w-]+$', operands: [path...]}]
  commands:
    run: {ordered: true, traits: [interpreter], operands: [script, any...], when: [*remote]}
    eval: {traits: [interpreter], operands: [code, any...]}
    repl: {traits: [interpreter], unknown: script}
    test: &denodev {traits: [dev], options: --filter, when: [*remote]}
    bench: *denodev
    check: *denodev
    lint: *denodev
    fmt: *denodev
    doc: *denodev
    task: {ordered: true, traits: [dev], when: [{operand: '(?i)(^|[^a-z])((un|re)?(deploy|publish|release|destroy)|(push|upload|ship|teardown|drop|nuke|wipe|purge|reset|rollback|apply)($|[^a-z]))', without: [dev]}]}
    install|i: {network: true, when: [{max: 0, traits: [dev]}]}
    add: {network: true}
    publish: {network: true, traits: [publishes], flags: {--dry-run: {without: [publishes]}}}
bun:
  switches: -v|--version --watch --hot --silent --bun
  options: -F|--filter
  flags: {--cwd: chdir, -e|--eval -p|--print: {value: code, operands: [any...], described: false, without: [dev]}, -r|--preload: path, --env-file: read}
  ordered: true
  traits: [interpreter]
  operands: [script, any...]
  when:
    - {has: -v, max: 0, described: true, operands: [], without: [interpreter]}
    # A bare name is another verb, a task, or any program on the PATH.
    - {operand: '^[\w:-]+$', operands: [path...]}
  commands:
    run:
      ordered: true
      operands: [path...]
      when:
        - {operand: '^((build|test|lint|format|fmt|check|typecheck|dev|start)(:[\w:-]+)?|\S+\.[cm]?[jt]sx?)$', max: 1, traits: [dev]}
        - {operand: '(?i)deploy|publish|release|destroy', without: [dev]}
        - {operand: '^-$', traits: [interpreter], unknown: script}
    test: {traits: [dev], open_flags: true}
    build: {traits: [dev], open_flags: true, flags: {--outdir --outfile: write}}
    install|i: {network: true, switches: --frozen-lockfile --production --ignore-scripts, when: [{max: 0, traits: [dev]}]}
    add|a: {network: true}
    x: {ordered: true, any_flags: true, same_as: [bunx, ...], traits: [dev]}
    publish: {network: true, traits: [publishes], flags: {--dry-run: {without: [publishes]}}}
ruby:
  versioned: true
  ordered: true
  traits: [interpreter]
  switches: -c -w -a -l -n -p -v|--version
  options: -r -E
  optional: -W -F
  flags: {-e: {value: code, operands: [any...], described: false}, -I: list, -C: chdir, -i: {value: text, attached: true, described: false}, -S: {operands: [command], context: packaged, described: false}}
  operands: [script, any...]
  when: [{has: -v, max: 0, lacks: -r, described: true, operands: [], without: [interpreter]}, {has: -i, lacks: -e, operands: [script, edit...]}, {has: -i, text: '^-\w*e$', operands: [edit...]}]
perl:
  versioned: true
  ordered: true
  traits: [interpreter]
  switches: -a -c -l -n -p -s -t -T -w -W -v|--version -0 -7
  optional: -i -C
  # The values of -M, -m and -F are pasted into the program.
  flags: {-e|-E: {value: code, operands: [any...], described: false}, -M|-m -F -d: {value: code, attached: true, described: false}, -I: list}
  operands: [script, any...]
  when: [{has: -v, max: 0, described: true, operands: [], without: [interpreter]}, {has: -i, operands: [edit...]}, {has: -i, lacks: -e, operands: [script, edit...]}]
php:
  versioned: true
  ordered: true
  traits: [interpreter]
  switches: -n -q -v|--version
  flags:
    -r|--run -B -R -E: {value: code, operands: [any...], described: false}
    -f|--file: {value: script, operands: [any...], described: false}
    -d|--define -c -z: {value: path, context: altered, described: false, without: [dev]}
    -l|--syntax-check: {traits: [dev], operands: [read...], without: [interpreter]}
    -S: {value: text, network: true, operands: [path...], described: false}
  operands: [script, any...]
  when: [{has: -v, max: 0, described: true, operands: [], without: [interpreter]}]
lua: {versioned: true, aliases: [luajit], ordered: true, traits: [interpreter], options: -l, flags: {-e: code, -i: {unknown: script}}, operands: [script, any...]}
Rscript: {ordered: true, traits: [interpreter], switches: --vanilla, flags: {-e: code}, operands: [script, any...]}
osascript: {ordered: true, traits: [interpreter], options: -l -s, flags: {-e: code}, operands: [script, any...]}
java:
  ordered: true
  switches: -version|--version -ea
  optional: -D -X
  flags: {-cp|-classpath|--class-path: path, -jar: {operands: [script, any...]}}
  when: [{has: -version, max: 0, lacks: -D -X -jar, described: true}]

# Modules that `python -m` runs.
unittest: {traits: [dev], open_flags: true, options: -k -p|--pattern, flags: {-s|--start-directory -t|--top-level-directory: read}}
doctest: {traits: [dev], open_flags: true}
py_compile: {traits: [dev], operands: [read...]}
compileall: {traits: [dev], switches: -q -f -l, options: -j -x, operands: [read...]}
venv: {aliases: [virtualenv], traits: [dev], switches: --system-site-packages --upgrade-deps --without-pip --copies, options: --prompt, flags: {--clear: {operands: [delete...], recursive: true, without: [dev]}}, operands: [write...]}
json.tool: {traits: [dev], switches: --sort-keys --no-ensure-ascii --json-lines --compact --tab, options: --indent, operands: [read, write]}
http.server: {network: true, options: -b|--bind, flags: {-d|--directory: read}, touches: {read: [.]}, recursive: true, operands: [text]}
