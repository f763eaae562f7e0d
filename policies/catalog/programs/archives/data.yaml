tar:
  aliases: [gtar, bsdtar]
  style: tar
  switches: >-
    -c|--create -x|--extract|--get -t|--list -r|--append -u|--update -z|--gzip -j|--bzip2 -J|--xz --zstd -a|--auto-compress
    -v|--verbose -p|--preserve-permissions -k|--keep-old-files -m|--touch -O|--to-stdout -P|--absolute-names --no-same-owner
    --wildcards --exclude-vcs --numeric-owner --overwrite --remove-files --delete --version
  options: --strip-components --owner --group --mode --mtime --sort -H|--format --transform|--xform -b|--blocking-factor
  flags:
    -f|--file: any
    -C|--directory: any
    -h|--dereference: {follow: true}
    --exclude: exclude
    -X|--exclude-from: read
    -T|--files-from: {value: read, unknown: read}
    -g|--listed-incremental --index-file: {value: write, described: false}
    -I|--use-compress-program --to-command -F|--info-script|--new-volume-script --rsh-command --rmt-command: {value: shell, described: false, context: altered}
    --checkpoint-action: {value: text, described: false, context: altered, unknown: script}
  operands: [text...]
  when:
    - {has: -t --version, lacks: -c -x -r -u --delete, described: true}
    - {has: -c -r -u, operands: [read...], recursive: true}
    - {has: -x, lacks: -O, unknown: write}
    - {has: --remove-files, operands: [move...], unknown: delete}
    # host:file is an archive on another machine.
    - {has: -f, value: ':', described: false, network: true}
zip:
  switches: -q|--quiet -v|--verbose -j|--junk-paths -u|--update -y|--symlinks -T|--test -X
  numeric: true
  options: -P|--password -x|--exclude -i|--include
  flags: {-r|--recurse-paths: {recursive: true, follow: true}, -m|--move: {unknown: delete}, -@: {unknown: read}, -TT|--unzip-command: {value: shell, context: altered}, -O|--out: write}
  operands: [write, read...]
unzip:
  switches: -l -t -v -p -c -q -o -n -j -a
  options: -x -P
  flags: {-d: write}
  operands: [read, text...]
  # Past the archive's name a flag is a member's name, and a second dash negates one.
  ordered: true
  when: [{has: -l -t -v -p -c, lacks: -d, described: true}, {lacks: -l -t -v -p -c, unknown: write}, {operand: '^-d', operands: [read, write...]}]
zipinfo: {described: true, switches: -1 -2 -h -l -m -s -t -v, operands: [read, text...]}
gzip:
  numeric: true
  switches: -c|--stdout|--to-stdout -d|--decompress|--uncompress -f|--force -k|--keep -l|--list -n -q|--quiet -t|--test -v|--verbose --fast --best
  # zstd takes no separate value for -S or -T.
  optional: -S|--suffix -T|--threads
  flags: {-r|--recursive: {recursive: true}, -o: write}
  operands: [edit...]
  when:
    - {has: -c, lacks: -o -S, described: true, operands: [read...]}
    # To xz, bzip2 and zstd the last of -l, -t and -d wins.
    - {has: -l -t, lacks: -o -S -d, described: true, operands: [read...]}
    - {max: 0, described: true}
gunzip: {like: gzip}
bzip2: {like: gzip}
bunzip2: {like: gzip}
xz: {like: gzip}
unxz: {like: gzip}
zstd: {like: gzip}
zcat: {aliases: [gzcat], described: true, switches: -f|--force -q|--quiet, operands: [read...]}
bzcat: {like: zcat}
xzcat: {like: zcat}
zstdcat: {like: zcat}
7z:
  aliases: [7za, 7zz]
  commands:
    l: &views {described: true, operands: [read, text...]}
    t: *views
    a: {operands: [write, read...], recursive: true}
    x: &extracts {operands: [read, text...], unknown: write}
    e: *extracts
