terraform:
  style: go
  described: true
  switches: -version -help -no-color -json -auto-approve
  options: -var -target -replace -lock-timeout -parallelism
  optional: -input -lock -refresh
  flags: {-chdir: chdir, -var-file: read, -state -out: write}
  commands:
    version: {described: true}
    fmt: {traits: [dev], switches: -check -diff -recursive, optional: -write -list}
    validate: {traits: [dev]}
    init: &acts {network: true}
    plan: {network: true, switches: -destroy}
    apply: {network: true, flags: {-destroy: {traits: [destroys-infrastructure], same_as: [terraform, destroy]}}}
    destroy: &destroys {network: true, traits: [destroys-infrastructure]}
    import: *acts
    state: {commands: {list: {network: true, traits: [remote-query], operands: [text...]}, rm: {network: true, traits: [destroys-infrastructure], flags: {-dry-run: {without: [destroys-infrastructure]}}}, push: *destroys, "*": *acts}}
    workspace: {commands: {list: {network: true, traits: [remote-query]}, show: {described: true, touches: {list: [.]}}, delete: *destroys}}
tofu: {like: terraform}
terragrunt:
  network: true
  when:
    - {operand: '^destroy(-all)?$', traits: [destroys-infrastructure], same_as: [terraform, destroy]}
    - {operand: '^apply(-all)?$', text: '^--?destroy(=[1tT]|$)', traits: [destroys-infrastructure], same_as: [terraform, destroy]}
pulumi:
  options: -s|--stack --color
  switches: -y|--yes --non-interactive -j|--json
  flags: {-C|--cwd: chdir}
  commands:
    version: {described: true}
    destroy|down|dn: {network: true, traits: [destroys-infrastructure], flags: {--preview-only: {without: [destroys-infrastructure]}}}
    stack: {commands: {ls: {described: true, network: true, traits: [remote-query]}, rm|remove: &removes {network: true, traits: [destroys-infrastructure]}}}
    state: {commands: {delete: *removes}}
    "*": {network: true}
cdk: {options: --profile -c|--context, flags: {-a|--app: shell}, commands: {synth|synthesize: {traits: [dev], switches: -q|--quiet, operands: [text...]}, destroy: {network: true, traits: [destroys-infrastructure]}, "*": {network: true}}}
serverless: {aliases: [sls], options: -s|--stage -r|--region -c|--config, commands: {remove: {network: true, traits: [destroys-infrastructure]}, "*": {network: true}}}
sam: {commands: {validate: {traits: [dev]}, delete: {network: true, traits: [destroys-infrastructure]}, "*": {network: true}}}
vagrant: {commands: {destroy: {traits: [destroys-infrastructure]}, ssh: {context: remote, flags: {-c|--command: shell}}}}
ansible-playbook: {network: true, options: -l|--limit -t|--tags -u|--user, flags: {-i|--inventory: path, -e|--extra-vars: at_file, --vault-password-file: read}, operands: [read...]}
cdktf: {like: cdk}
