# Harmless wrappers: the command that they run is judged as if it stood alone.
env:
  described: true
  ordered: true
  switches: -i|--ignore-environment -0|--null -v|--debug
  options: -u|--unset
  flags:
    -C|--chdir: chdir
    -S|--split-string: {value: joined, described: false, without: [dumps-environment]}
    -P: {value: text, described: false, context: altered}
  operands: [assignments]
  traits: [dumps-environment]
  # A word that is neither a flag nor an assignment starts a command.
  when: [{min: 1, text: '^[^-=][^=]*$', without: [dumps-environment]}]
time: {described: true, ordered: true, switches: -p|--portability -v|--verbose -q|--quiet -a|--append -l -h, options: -f|--format, flags: {-o|--output: write}, operands: [command]}
timeout: {aliases: [gtimeout], described: true, ordered: true, switches: --preserve-status --foreground -v|--verbose, options: -k|--kill-after -s|--signal, operands: [text, command]}
nice: {described: true, ordered: true, numeric: true, options: -n|--adjustment, operands: [command]}
nohup: {described: true, ordered: true, operands: [command]}
stdbuf: {described: true, ordered: true, options: -i|--input -o|--output -e|--error, operands: [command]}
ionice: {described: true, ordered: true, switches: -t|--ignore, options: -c|--class -n|--classdata, operands: [command]}
setsid: {described: true, ordered: true, switches: -f|--fork -w|--wait, operands: [command]}
taskset: {described: true, ordered: true, switches: -c|--cpu-list, operands: [text, command]}
caffeinate: {described: true, ordered: true, switches: -d -i -m -s -u, options: -t -w, operands: [command]}
flock:
  described: true
  switches: -s|--shared -x|-e|--exclusive -u|--unlock -n|--nonblock|--nb -o|--close -F|--no-fork --verbose
  options: -w|--timeout|--wait -E|--conflict-exit-code
  flags: {-c|--command: shell}
  operands: [write, command]
watch:
  described: true
  ordered: true
  switches: -b|--beep -c|--color -e|--errexit -g|--chgexit -p|--precise -t|--no-title -w|--no-wrap
  options: -n|--interval -q|--equexit
  optional: -d|--differences
  flags: {-x|--exec: {operands: [command]}}
  operands: [joined]
xargs:
  grammar: xargs
  described: true
  ordered: true
  switches: -0|--null -r|--no-run-if-empty -t|--verbose -x|--exit
  options: -d|--delimiter -E -I -L -n|--max-args -P|--max-procs -s|--max-chars
  optional: -i|--replace -l|--max-lines -e|--eof
  flags: {-a|--arg-file: read, -J: {value: text, described: false}, --process-slot-var: {value: text, described: false}}
  operands: [command]

# Wrappers that do something of their own. Deny rules reach through them.
busybox: {aliases: [toybox], ordered: true, operands: [command]}
chrt: {ordered: true, switches: -b|--batch -f|--fifo -i|--idle -o|--other -r|--rr -R|--reset-on-fork -v|--verbose, operands: [text, command]}
unbuffer: {ordered: true, operands: [command]}
xvfb-run: {ordered: true, options: -n|--server-num -s|--server-args -w|--wait, flags: {-e|--error-file: write, -f|--auth-file: write}, operands: [command]}
strace:
  ordered: true
  switches: -c -C -f -q -r -t -T -v -x -y
  options: -a -b -e -E|--env -I -O -p|--attach -P -s|--string-limit -S -u|--user -X
  flags: {-o|--output: write}
  operands: [command]
  when: [{has: -o, value: '^[|!]', unknown: script}]
ltrace: {like: strace}
valgrind: {ordered: true, switches: -q|--quiet -v|--verbose -s, optional: --tool --leak-check --show-leak-kinds --track-origins --error-exitcode, flags: {--log-file --xml-file: {value: write, attached: true}}, operands: [command]}
hyperfine: {options: -w|--warmup -r|--runs -m|--min-runs -M|--max-runs -n|--command-name, flags: {-p|--prepare: shell, -s|--setup: shell, -c|--cleanup: shell, --conclude: shell}, operands: [shell...]}
# GNU script takes -c; BSD script takes the command after the file.
script: {switches: -a|--append -e|--return -f|--flush -q|--quiet, flags: {-c|--command: shell}, operands: [write, command], when: [{lacks: -c, max: 1, unknown: script}]}
# The arguments, or the lines of input, become part of the shell text.
parallel: {ordered: true, unknown: script, options: -j|--jobs -n|--max-args -N -L -I -S|--sshlogin -d|--delimiter --colsep --timeout --halt, flags: {-a|--arg-file: read, --joblog: write}, operands: [joined]}
entr: {ordered: true, switches: -a -c -d -n -p -r -z, flags: {-s: {operands: [shell]}}, operands: [command]}
direnv: {commands: {exec: {ordered: true, operands: [path, command]}}}

# Another user, root or namespace.
sudo:
  ordered: true
  context: elevated
  switches: -A|--askpass -b|--background -E -H|--set-home -k|--reset-timestamp -K -n|--non-interactive -P -S|--stdin -l|--list -v|--validate -i|--login -s|--shell
  options: -u|--user -g|--group -h|--host -p|--prompt -C|--close-from -r|--role -t|--type -T|--command-timeout -U|--other-user -R|--chroot
  optional: --preserve-env
  flags: {-D|--chdir: chdir, -e|--edit: {operands: [edit...]}}
  operands: [assignments]
  when: [{has: -i -s, max: 0, unknown: script}]
doas: {ordered: true, context: elevated, switches: -n -L, options: -u -C -a, flags: {-s: {unknown: script}}, operands: [command]}
pkexec: {ordered: true, context: elevated, options: -u|--user, operands: [command]}
su:
  context: elevated
  switches: -l|--login -m|-p|--preserve-environment -P|--pty
  options: -s|--shell -g|--group -G|--supp-group -w|--whitelist-environment
  flags: {-c|--command|--session-command: shell}
  operands: [text...]
  when: [{lacks: -c, unknown: script}]
runuser: {context: elevated, switches: -l|--login -m|-p, options: -u|--user -g|--group -G -s|--shell, flags: {-c|--command: shell}, operands: [text...], when: [{has: -u, operands: [command]}, {lacks: -c -u, unknown: script}]}
chroot: {ordered: true, context: elevated, options: --userspec --groups, operands: [list, command], when: [{max: 1, unknown: script}]}
unshare: {ordered: true, context: elevated, switches: -C -i -m -n -p -T -u -U -c|--map-current-user -r|--map-root-user -f|--fork, optional: --cgroup --ipc --mount --net --pid --time --uts --user --mount-proc --kill-child, options: -R|--root -w|--wd -S|--setuid -G|--setgid, operands: [command], when: [{max: 0, unknown: script}]}
nsenter: {ordered: true, context: elevated, switches: -a|--all -F|--no-fork, optional: -C|--cgroup -i|--ipc -m|--mount -n|--net -p|--pid -T|--time -u|--uts -U|--user -r|--root -w|--wd, options: -t|--target -S|--setuid -G|--setgid, operands: [command], when: [{max: 0, unknown: script}]}
