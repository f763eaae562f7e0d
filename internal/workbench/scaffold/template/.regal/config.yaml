capabilities:
  from:
    file: schemas/capabilities.json
ignore:
  files: [/checks/, /lib/, /main/, /fixtures/] # Written by clawopa.
rules:
  idiomatic:
    # Every package starts with clawopa.rules, which need not be two more directories.
    directory-package-mismatch: {level: ignore}
    # The entry point is in the built-in policy.
    no-defined-entrypoint: {level: ignore}
  imports:
    unresolved-import: {level: error, except-imports: [data.fixtures, data.clawopa.lib, data.clawopa.main]}
    unresolved-reference: {level: error, except-paths: [data.fixtures.*, data.clawopa.lib.*, data.clawopa.main.*]}
