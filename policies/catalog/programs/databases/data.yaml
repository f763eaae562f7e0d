# No client is described: a query can call any function. Its text is searched for what drops data or leaves the database.
psql:
  network: true
  switches: -l|--list -X|--no-psqlrc -1|--single-transaction -a -A|--no-align -e -q|--quiet -t|--tuples-only -x|--expanded -w|--no-password -W --csv -V|--version
  options: -c|--command -d|--dbname -p|--port -U|--username -v|--set|--variable -F|--field-separator -P|--pset -R
  flags: {-h|--host: host, -f|--file: read, -o|--output -L|--log-file: write}
  operands: [text...]
  when:
    - {has: -V, max: 0, lacks: -c -f -l -o -L -h, described: true, network: false}
    - {text: '(?i)(\b|^-\w*c)((drop|truncate)\b([\s/"]|--)|delete\s+from\s+(only\s+)?[\w."]+\s*(;|$))', traits: [drops-data]}
    - {text: '(?i)\\!|\\[gow]\w*\s*\||\bprogram\s+''|`', unknown: script}
mysql:
  aliases: [mariadb]
  network: true
  switches: -B|--batch -N|--skip-column-names -s|--silent -t|--table -v|--verbose
  options: -e|--execute -D|--database -P|--port -u|--user -S|--socket --init-command
  optional: -p|--password
  flags: {-h|--host: host, --defaults-file --defaults-extra-file: read, --tee: write, --pager: {value: shell, attached: true}}
  operands: [text...]
  when:
    - {text: '(?i)(\b|^-\w*e)((drop|truncate)\b([\s/`#]|--)|delete\s+from\s+[\w.`]+\s*(;|$))', traits: [drops-data]}
    - {text: '(?im)\\!|(^|;)\s*system\s', unknown: script}
sqlite3:
  style: go
  switches: -batch -bail -box -column -csv -header -noheader -json -line -list -markdown -table -readonly -safe -version
  options: -cmd -separator -newline -nullvalue
  flags: {-init: read}
  operands: [any, text...]
  when:
    - {text: '(?i)\b((drop|truncate)\b([\s/]|--)|delete\s+from\s+[\w."]+\s*(;|$))', traits: [drops-data]}
    - {text: '(?im)^\s*\.(sh|sy|lo|(o|rea|im)\w*\s.*\|)|\b(edit|load_extension)\s*\(', unknown: script}
    - {text: '(?im)^\s*\.(o|ba|sa|cl)\w*\s|\b(writefile\s*\(|attach\s|vacuum\s+into\s)', unknown: write}
    - {text: '(?im)^\s*\.(rea|im)\w*\s|\breadfile\s*\(', unknown: read}
duckdb: {like: sqlite3}
clickhouse-client: {network: true, when: [{text: '(?i)(\b|^-\w*[qe])((drop|truncate)\b([\s/"`\[]|--)|delete\s+from\s+\S+\s*(;|$))', traits: [drops-data]}]}
cqlsh: {like: clickhouse-client}
sqlcmd: {like: clickhouse-client}
cockroach: {like: clickhouse-client}
redis-cli:
  aliases: [valkey-cli]
  network: true
  options: -p -n -a|--pass --user -u -s -r -i --pattern
  flags: {-h: host, --eval: read, --rdb: write}
  operands: [text...]
  when: [{text: '(?i)\bflush(all|db)\b', traits: [drops-data]}]
mongosh:
  aliases: [mongo]
  network: true
  traits: [interpreter]
  switches: --quiet
  options: --port -u|--username -p|--password --authenticationDatabase
  flags: {--host: host, --eval: code, -f|--file: read}
  when: [{text: '\b(drop(Database)?\s*\(|(deleteMany|remove)\s*\(\s*(\{\s*\})?\s*\))', traits: [drops-data]}]
dropdb: {network: true, traits: [drops-data], options: -p|--port -U|--username, flags: {-h|--host: host}, operands: [text]}
createdb: {network: true, options: -p|--port -U|--username -O|--owner -T|--template, flags: {-h|--host: host}, operands: [text...]}
pg_dump: {network: true, options: -d|--dbname -p|--port -U|--username -F|--format -t|--table -n|--schema, flags: {-h|--host: host, -f|--file: write}, operands: [text]}
pg_restore: {network: true, options: -d|--dbname -p|--port -U|--username -j|--jobs, flags: {-h|--host: host, -f|--file: write, -c|--clean: {traits: [drops-data]}}, operands: [read]}
pg_isready: {described: true, network: true, traits: [remote-query], switches: -q|--quiet, options: -p|--port -U|--username -t|--timeout, flags: {-h|--host: {value: host, without: [remote-query]}}}
mysqldump: {network: true, options: -P|--port -u|--user, optional: -p|--password, flags: {-h|--host: host, -r|--result-file: write}, operands: [text...]}
mysqladmin: {network: true, options: -P|--port -u|--user, optional: -p|--password, flags: {-h|--host: host}, operands: [text...], when: [{operand: '(?i)^drop$', traits: [drops-data]}]}
prisma:
  flags: {--schema: read}
  commands:
    generate: &schema {traits: [dev]}
    validate: *schema
    format: *schema
    migrate: {commands: {reset: {network: true, traits: [drops-data]}, "*": {network: true}}}
    db: {commands: {"*": {network: true, flags: {--force-reset --accept-data-loss: {traits: [drops-data]}}}}}
supabase: {network: true, when: [{first: '^db$', operand: '^reset$', traits: [drops-data]}, {operand: '^delete$', traits: [deletes-resources]}]}
