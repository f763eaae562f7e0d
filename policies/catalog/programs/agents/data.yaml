clawopa:
  described: true
  switches: -h|--help --version --simple
  options: -o|--output --mode --profile --allow --ask --deny --deny-tool --deny-prefix
  flags: {--settings -p|--policy: {value: read, described: false}, --workspace: list}
  commands:
    "*": &changes {traits: [changes-guard]}
    version: &prints {described: true, operands: [text...]}
    help: *prints
    completion: *prints
    # These load settings, which can name hooks and endpoints, so they are harmless to the guard but not read-only shell.
    eval: &decides {options: -c|--command}
    input: *decides
    explain: *decides
    tools: {}
    config: {}
    check: {}
    test: {}
    doctor: {}
    audit: {}
    rules: {commands: {list: {}, "*": *changes}}
claude:
  switches: -p|--print -c|--continue -v|--version -h|--help --verbose
  options: --model --output-format --input-format --max-turns --append-system-prompt --system-prompt --permission-mode --disallowedTools|--disallowed-tools
  flags:
    --dangerously-skip-permissions --allow-dangerously-skip-permissions --bare: {traits: [changes-guard]}
    --settings --setting-sources --allowedTools|--allowed-tools --permission-prompt-tool --plugin-dir: {value: path, traits: [changes-guard]}
    --add-dir --mcp-config: path
  network: true
  operands: [text...]
  when:
    - {has: -v -h, max: 0, lacks: -p -c, described: true, network: false}
    - {has: --permission-mode, other_value: '^(default|plan|dontAsk)$', traits: [changes-guard]}
  commands:
    config: &settings {commands: {get: {}, list|ls: {}, "*": {traits: [changes-guard]}}}
    mcp: *settings
    plugin|plugins: *settings
codex:
  switches: -V|--version -h|--help --json
  options: -m|--model -s|--sandbox -a|--ask-for-approval
  flags:
    -C|--cd: chdir
    --dangerously-bypass-approvals-and-sandbox|--yolo --full-auto: {traits: [changes-guard]}
    -c|--config -p|--profile --disable --enable: {value: text, traits: [changes-guard]}
  network: true
  operands: [text...]
  when:
    - {has: -V -h, max: 0, described: true, network: false}
    - {has: --sandbox, other_value: '^(read-only|workspace-write)$', traits: [changes-guard]}
    - {has: --ask-for-approval, other_value: '^(untrusted|on-request)$', traits: [changes-guard]}
  commands:
    exec|e: {network: true, operands: [text...]}
    mcp: &servers {commands: {get: {}, list: {}, "*": {traits: [changes-guard]}}}
    features: *servers
gemini:
  switches: -v|--version -h|--help
  options: -m|--model -p|--prompt -o|--output-format --approval-mode
  flags: {-y|--yolo: {traits: [changes-guard]}, --allowed-tools --policy: {value: path, traits: [changes-guard]}}
  network: true
  operands: [text...]
  when:
    - {has: -v -h, max: 0, lacks: -p, described: true, network: false}
    - {has: --approval-mode, other_value: '^(default|plan)$', traits: [changes-guard]}
  commands:
    mcp: &parts {commands: {list: {}, "*": {traits: [changes-guard]}}}
    extensions|extension: *parts
    hooks|hook: *parts
