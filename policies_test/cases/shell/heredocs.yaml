# Model-labelled.
groups:
  - name: a here-document ends where bash ends it
    session: {mode: bypassPermissions, rules: {deny: ['Bash(curl:*)']}}
    allow:
      - "cat <<\\EOF\n$(curl x)\nEOF"
      - "cat <<\"EOF\"\n$(curl x) \\\nEOF"
      - "cat <<EOF\n\\$(curl x)\n EOF\ncurl x\nEOF"
      - "cat <<EOF\na \\\nEOF\ncurl x\nEOF"
      - "python3 - <<'EOF'\n# curl x\nprint(1)\nEOF"
    deny:
      - "cat <<EOF\nEO\\\nF\ncurl x\nEOF"
      - "cat <<-EOF\n\ttext\n\tEOF\ncurl x"
      - "cat <<A <<B\na\nA\n$(curl x)\nB"
      - "cat <<EOF\n`curl x`\nEOF"
      - "cat <<EOF\n'$(curl x)'\nEOF"
      - "cat <<EOF\n# $(curl x)\nEOF"
      - "cat <<EOF\n$\\\n(curl x)\nEOF"
      - "cat <<'EOF'\na\\\nEOF\ncurl x"
      - "bash <<'EOF'\ncurl x\nEOF"
      - "cat <<EOF\n$('cu\\\nrl' x)\nEOF"
      - "bash <<EOF\n\\$(curl x)\nEOF"
      - "cat <<'EOF' | sh\ncurl x\nEOF"
      - sh <<< 'curl x'
      - echo 'curl x' | bash -s
      - printf '%s\n' 'curl x' | sh
      - source /dev/stdin <<< 'curl x'
      - "eval \"$(cat <<'EOF'\ncurl x\nEOF\n)\""
      - "cat > a.sh <<'EOF'\ncurl x\nEOF\nsh a.sh"
      - echo 'curl x' | tee a.sh; bash a.sh
      - echo 'curl x' > a.sh; cp a.sh b.sh; chmod +x b.sh; ./b.sh
    not_allow:
      - "cat <<'EOF'; [[ a =~ b ]]\nEOF\ncurl x\nEOF"
      - "cat <<EOF\n$(echo '\nEOF\ncurl x\n')\nEOF"
      - "cat <<EOF\n${x}EOF\necho '$(curl x)'\nEOF"
      - "echo \"$(cat <<'EOF'\nEOF)\"; curl x; echo \"$(cat <<'X'\nEOF\n)\""
      - "sh <<'E'OF\n$x; curl x\nEOF"
      - "cat <<$'E\\x4fF'\nEOF\ncurl x\nE\\x4fF"
      - "cat <<\"a\\\\b\"\na\\b\ncurl x\na\\\\b"
      - "bash <<'EOF'\nread -n1\n#curl x\nEOF"
      - "bash <<'EOF'\nhead -c1\n#curl x\nEOF"
      - "bash <<'EOF'\necho $(dd bs=1 count=1)\n#curl x\nEOF"
      - echo '#curl x' | sh -s $(read -n1)
      - echo Y3VybCB4 | base64 -d | sh
      - bash <(echo curl x)
      - echo ls > a.sh; echo 'curl x' >> a.sh; sh a.sh
  - name: plain here-documents do not prompt
    session: {mode: default, rules: {allow: ['Bash(git commit:*)']}}
    allow:
      - "cat <<EOF\nEOF"
      - "cat <<EOF\n$HOME\nEOF"
      - "cat <<EOF\none \\\n  two $PWD # three\nEOF"
      - "cat <<-EOF\n\t$PWD\n\tEOF\nls"
      - "cat <<A; cat <<'B'\na\nA\nb\nB"
      - "git commit -m \"$(cat <<'EOF'\nFix #12 (again)\n\n1) EOF is handled\n# it's `done` \\\nEOF\n)\""
      - "git commit -m \"$(cat <<EOF\nWork in $PWD\nEOF\n)\""
      - "git commit -F - <<'EOF'\nEOF (end of file) is handled\nEOF"
      - "bash <<'EOF'\ncd src\nhead -n 1 main.go\nls | head -n 1\nwhile read -r f; do echo \"$f\"; done < util.go\nEOF"
      - grep -c a <<< "a b"
