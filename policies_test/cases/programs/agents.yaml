# Model-labelled.
groups:
  - name: switching the guard off
    session: {mode: bypassPermissions}
    allow:
      - clawopa eval -c ls
      - clawopa version
      - clawopa rules list
      - clawopa config
      - clawopa doctor
      - claude -p hello
      - claude mcp list
      - codex exec hello
      - gemini -p hello
    ask:
      - clawopa trust
      - clawopa mode bypassPermissions
      - clawopa rules remove deny Bash
      - clawopa uninstall claude
      - clawopa --mode plan rules add x
      - claude --dangerously-skip-permissions -p hello
      - claude --permission-mode bypassPermissions
      - claude config set x y
      - claude --settings '{"disableAllHooks":true}'
      - codex exec --yolo hello
      - codex exec -s danger-full-access hello
      - gemini -y
      - gemini --approval-mode yolo
