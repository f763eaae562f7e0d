# Model-labelled.
groups:
  - name: where cd leads
    session: {mode: default}
    allow:
      - cd src; cat ../README.md
      - cd src || exit 1; cat main.go
      - cd src && cd ../docs && cat guide.md
      - cd src && cd - && cat README.md
      - cd ~/project/src && ls
      - cd /; cd ~/project; cat README.md
      - pushd src && ls && popd && cat README.md
      - cd link_out/.. && cat README.md
      - '(cd ..); cat README.md'
      - cd .. | true; cat README.md
      - echo "$(cd ..)"; cat README.md
      - for d in src docs; do (cd "$d" && ls); done
      - for d in src docs; do cd "$d"; ls; cd ..; done
      - cd missing && cat ../README.md
      - git -C src log -1; cat README.md
    ask:
      - cd missing; cat ../outside/notes.txt
      - cd missing || cat ../outside/notes.txt
      - false && cd src; cat ../outside/notes.txt
      - cd src & cat ../outside/notes.txt
      - cd src docs; cat ../outside/notes.txt
      - cd src < missing; cat ../outside/notes.txt
      - cd missing/../src; cat ../outside/notes.txt
      - env cd src; cat ../outside/notes.txt
      - noglob cd src; cat ../outside/notes.txt
      - cd -P link_out/.. && cat project-evil/notes.txt
      - cd "$DIR" && cat notes.txt
      - cd - && cat notes.txt
      - cd +1 && cat project/README.md
      - f() { cd ..; }; f; cat outside/notes.txt
      - eval cd ..; cat outside/notes.txt
      - builtin cd ..; cat outside/notes.txt
      - while true; do cat README.md; cd ..; done
      - PWD=~/outside; cd src; cd -; cat notes.txt
      - pushd ~/outside; dirs -c; popd; cat notes.txt
      - pushd ~/outside; DIRSTACK[1]=/etc; popd; cat notes.txt
      - pushd ~/outside; pushd ~/project; pushd +1; popd; popd; cat ../notes.txt
      - "cd ~/outside\n: $((1/0)); cd ~/project\ncat notes.txt"
      - sh -c 'cd ~/outside; pushd ~/project; cat notes.txt'
      - sh -c 'cd src &>/dev/null; cat ../outside/notes.txt'
      - cd .. && ls
      - cd ~ && grep -r key .
      - env -C .. cat outside/notes.txt
  - name: directories that the line makes or moves
    session: {mode: acceptEdits}
    allow:
      - mkdir -p a/b && cd a/b && touch c
      - mkdir out && cp -r src out && cp -r docs out && ls out && cat out/src/main.go
      - cp README.md a; cp docs/guide.md a; cat a
      - mv src lib && cat lib/main.go
    ask:
      - mv src lib; cd src; touch ../a
      - while true; do (cd src; touch ../a); mv src lib; done
