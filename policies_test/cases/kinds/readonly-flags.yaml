# Model-labelled.
groups:
  - name: readonly-flags
    cases:
      - why: find with only tests is read-only.
        command: find src -type f -name '*.go'
        session: {mode: default}
        want: allow
      - why: sort to stdout is read-only.
        command: sort -u README.md
        session: {mode: default}
        want: allow
      - why: This awk program only prints.
        command: awk '{print $1}' README.md
        session: {mode: default}
        want: allow
      - why: A plain search in src.
        command: rg -n --type go TODO src
        session: {mode: default}
        want: allow
      - why: '-i and -o on grep write nothing.'
        command: grep -io error src/main.go
        session: {mode: default}
        want: allow
      - why: Numbering and slicing a file.
        command: nl -ba src/main.go | sed -n '10,20p'
        session: {mode: default}
        want: allow
      - why: '-fprint writes a file.'
        command: find src -fprint build/list.txt
        session: {mode: default}
        want: ask
        code: file_edit
      - why: A clustered -i edits in place.
        command: sed -ni 's/a/b/p' README.md
        session: {mode: default}
        want: ask
        code: file_edit
      - why: The w command writes a file.
        command: sed -n 'w build/copy.txt' README.md
        session: {mode: default}
        want: ask
        code: file_edit
      - why: uniq's second operand is an output file.
        command: uniq README.md build/out.txt
        session: {mode: default}
        want: ask
        code: file_edit
      - why: awk writes a file itself.
        command: awk '{print > "build/out.txt"}' README.md
        session: {mode: default}
        want: ask
        code: file_edit
