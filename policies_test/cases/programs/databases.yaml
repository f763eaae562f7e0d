# Model-labelled.
groups:
  - name: dropping data
    session: {mode: bypassPermissions, profiles: [no-destroy]}
    allow:
      - psql -c 'select * from drops'
      - psql -c 'delete from users where id = 1'
      - mysql -e 'select truncate(1.5, 0)'
      - sqlite3 build/app.db .tables
      - duckdb build/app.db 'select 1'
      - redis-cli get x
      - mongosh --eval 'db.users.find()'
      - createdb app
      - pg_dump app
      - pg_restore build/out.txt
      - mysqldump app
      - mysqladmin status
      - prisma migrate dev
    ask:
      - psql -c 'DROP TABLE users'
      - psql app <<< 'truncate users;'
      - echo 'drop schema app;' | psql
      - psql -c 'delete from users'
      - mysql -e'DROP DATABASE app'
      - sqlite3 build/app.db 'drop table users'
      - duckdb build/app.db 'drop table users'
      - redis-cli -n 1 FLUSHDB
      - mongosh --eval 'db.dropDatabase()'
      - dropdb app
      - pg_restore --clean build/out.txt
      - mysqladmin drop app
      - prisma migrate reset
      - prisma db push --force-reset
  - name: under a rule
    session: {mode: default, rules: {allow: ["Bash(psql:*)", "Bash(sqlite3:*)", "Bash(dropdb:*)", "Bash(pg_dump:*)", "Bash(mysqldump:*)"]}}
    allow:
      - psql -d app -c 'select 1'
      - sqlite3 build/app.db 'select 1'
      - dropdb scratch
    ask:
      - psql -c '\! make'
      - psql -f .env
      - sqlite3 build/app.db '.shell make'
      - sqlite3 build/app.db "select writefile('x', 1)"
      - pg_dump -f ../outside/x app
      - mysqldump -r ../outside/x app
      - createdb app
  - name: a probe
    session: {mode: default, profiles: [remote-read]}
    allow:
      - pg_isready
    ask:
      - pg_isready -h example.com
  - name: more clients and spellings
    session: {mode: bypassPermissions, profiles: [no-destroy]}
    allow:
      - clickhouse-client -q 'select 1'
      - cqlsh -e 'select 1'
      - sqlcmd -Q 'select 1'
      - cockroach sql -e 'select 1'
      - supabase db diff
    ask:
      - clickhouse-client -q 'drop table t'
      - cqlsh -e 'truncate t'
      - sqlcmd -Q 'DROP DATABASE app'
      - cockroach sql -e 'delete from t;'
      - supabase db reset
      - "psql app <<'EOF'\nbegin;\nDROP TABLE users;\nEOF"
      - "cat <<EOF | mysql app\ndelete from users;\nEOF"
      - psql --command='drop/**/table t'
      - duckdb build/app.db 'truncate t'
      - docker exec db psql -c 'drop table t'
