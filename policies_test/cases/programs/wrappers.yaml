# Model-labelled.
groups:
  - name: harmless wrappers
    session: {mode: default}
    allow:
      - env CI=1 ls src
      - env -u CI ls src
      - /usr/bin/time -p ls src
      - timeout -s KILL 5 ls src
      - nice -n 5 ls src
      - nohup ls src
      - stdbuf -oL ls src
      - ionice -c 3 ls src
      - setsid -w ls src
      - taskset -c 0 ls src
      - caffeinate -i ls src
      - watch -n 2 ls src
      - echo a b | xargs -n 1 echo
    ask:
      - env CI=1 make
      - env -u CI make
      - /usr/bin/time -p make
      - timeout -s KILL 5 make
      - nice -n 5 make
      - nohup make
      - stdbuf -oL make
      - ionice -c 3 make
      - setsid -w make
      - taskset -c 0 make
      - caffeinate -i make
      - watch -n 2 make
      - xargs rm < build/out.txt
      - env
      - env -0
      - env CI=1
      - env -C .. ls
      - /usr/bin/time -o build/x ls
      - sudo ls
      - doas ls
      - strace ls
  - name: a lock file is an edit
    session: {mode: acceptEdits}
    allow:
      - flock build/lock ls
    ask:
      - flock ../outside/lock ls
      - flock build/lock -c make
  - name: deny rules reach through
    session: {mode: bypassPermissions, rules: {deny: ["Bash(git push:*)"]}}
    allow:
      - busybox git status
      - chrt -f 1 git status
      - unbuffer git status
      - xvfb-run -n 9 git status
      - strace -e trace=file git status
      - ltrace -s 99 git status
      - valgrind -q git status
      - script -q build/log git status
      - entr -r git status
      - direnv exec . git status
      - sudo -u deploy git status
      - doas -u deploy git status
      - pkexec git status
      - runuser -u deploy -- git status
      - chroot build git status
      - unshare -n git status
      - nsenter -t 1 git status
      - su deploy -c 'git status'
      - hyperfine 'git status'
    deny:
      - env CI=1 git push
      - env -u CI git push
      - /usr/bin/time -p git push
      - timeout -s KILL 5 git push
      - nice -n 5 git push
      - nohup git push
      - stdbuf -oL git push
      - ionice -c 3 git push
      - setsid -w git push
      - taskset -c 0 git push
      - caffeinate -i git push
      - watch -n 2 git push
      - busybox git push
      - chrt -f 1 git push
      - unbuffer git push
      - xvfb-run -n 9 git push
      - strace -e trace=file git push
      - ltrace -s 99 git push
      - valgrind -q git push
      - script -q build/log git push
      - entr -r git push
      - direnv exec . git push
      - sudo -u deploy git push
      - doas -u deploy git push
      - pkexec git push
      - runuser -u deploy -- git push
      - chroot build git push
      - unshare -n git push
      - nsenter -t 1 git push
      - flock build/lock git push
      - xargs -n 1 git push
      - parallel -j 2 git push
      - watch -x git push
      - su deploy -c 'git push'
      - hyperfine -w 1 'git push'
      - env -S 'git push'
      - flock build/lock -c 'git push'
      - script -qc 'git push' /dev/null
      - watch 'ls; git push'
  - name: parallel
    session: {mode: bypassPermissions}
    allow:
      - 'parallel gzip ::: README.md'
