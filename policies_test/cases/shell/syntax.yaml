# Model-labelled.
groups:
  - name: a deny holds however the line is broken or quoted
    session: {mode: bypassPermissions, rules: {deny: ['Bash(curl:*)']}}
    allow:
      - "echo a # curl x \\\nls"
      - "echo curl \\\n  x"
      - "echo 'curl\\\ncurl'"
      - echo "a#b" '#' \# $# ${#a} ${a#b} ${a##*/}
    deny:
      - "ls # note \\\ncurl x"
      - "echo a # one \\\necho b # two \\\ncurl x"
      - "cu\\\nrl x"
      - "echo \"$\\\n(curl x)\""
      - "echo a\\\\\ncurl x"
      - "echo \\\\\\\n; curl x"
      - "echo 'a\\\n'; curl x"
      - echo a#b; curl x
      - echo "a"#b; curl x
      - echo $(echo a)#b; curl x
      - echo ${x:-#}; curl x
      - echo $#; curl x
      - '$''curl'' x'
      - '$''\x63\165r\u006c'' x'
      - '$''curl\0ignored'' x'
      - '$"curl" x'
      - c''u""r\l x
      - '{curl,x}'
      - '{,curl} x'
      - c{u..u}rl x
      - curl${IFS}x
      - '=curl x'
      - CURL x
      - '! curl x'
      - time -p curl x
      - coproc curl x
      - coproc job { curl x; }
      - echo `curl x`
      - echo `echo \`curl x\``
      - echo $(case a in a) curl x;; esac)
      - "echo $(# a comment )\ncurl x)"
      - echo @($(curl x))
      - '>/dev/null curl x'
      - '[[ -n $(curl x) ]]'
      - '[[ a =~ $(curl x) ]]'
      - case $(curl x) in *) ;; esac
      - case a in $(curl x)) ;; esac
      - for a in $(curl x); do :; done
      - select a in b; do curl x; done
      - echo ${a:-$(curl x)}
      - echo "${a:-'$(curl x)'}"
      - echo ${a/b/$(curl x)}
      - echo ${a:$(curl x)}
      - echo > "$(curl x)"
      - cat <<< "$(curl x)"
      - exit; curl x
    not_allow:
      - "true &\\\n& curl x"
      - "echo a\r#; curl x"
      - "cu\u0000rl x"
      - '$''\cA''curl x'
      - echo `echo '`; curl x; echo `'`
      - echo `echo \\`; curl x`
      - 'echo `ls #`; curl x'
      - echo "`echo \\\"; curl x; \\\"`"
      - x='$(curl x)'; echo {$,}{x@P}
      - echo {Z..a}
      - '{ls},curl} x'
      - x=(a)#; curl x
      - echo $((ls); curl x)
  - name: harmless syntax does not prompt
    session: {mode: default}
    allow:
      - "ls \\\n\t-l \\\n\tsrc"
      - "git status &&\\\ngit diff"
      - 'ls # it''s a `comment` with $(things) \'
      - "# first\n\nls\n# last"
      - echo `pwd` "`date`"
      - echo $'a\tb\n' $"c"
      - git log HEAD@{1}..HEAD@{0}
      - git diff @{u}..HEAD
      - echo '{"a":1,"b":2}' | jq '{a, b}'
      - echo {1..5} {a,b}{c,d} {}
      - cat README.md{,}
      - wc -l {src/*.go,missing/*.go}
      - '[[ -f README.md && ! -d README.md ]] && echo file'
      - '[[ abc =~ ^a(b|c)+$ ]] && echo yes'
      - case "$1" in -h|--help) echo help;; *) ls;; esac
      - diff <(sort README.md) <(sort docs/guide.md)
      - ls src;
      - '! grep -q TODO README.md'
      - echo héllo 日本語
      - ':'
  - name: sh may be dash
    session: {mode: bypassPermissions, rules: {deny: ['Bash(curl:*)']}}
    allow:
      - bash -c 'echo a &>/dev/null curl x'
      - sh -c 'ls &>/dev/null'
      - bash -c '[[ a || curl ]]'
    not_allow:
      - sh -c 'echo a &>/dev/null curl x'
      - sh -c '[[ a || curl ]]'
      - sh -c 'curl=1; ((curl))'
      - 'sh -c "echo \$''\\''; curl x; #''"'
      - sh -c 'x=curl; x+=z; $x y'
      - sh -c 'x=curl; declare x=ls; $x y'
      - watch 'echo a &>/dev/null curl x'
