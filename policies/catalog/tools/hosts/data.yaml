# The tools of Claude Code, Claw Code, Codex, Gemini CLI, Cursor and Copilot.
Bash:
  aliases: [BashTool, run_shell_command, Shell, shell_command, exec_command, local_shell, run_terminal_cmd]
  class: shell
  arguments:
    - {names: [command, cmd], role: shell, required: true, list: true}
    - {names: [dir_path, workdir, working_directory, cwd], role: chdir}
Monitor: {class: shell, governed_by: Bash, arguments: [{names: [command], role: shell, required: true}]}
PowerShell: {aliases: [PowerShellTool], class: shell, arguments: [{names: [command], role: script, required: true}]}
REPL: {aliases: [REPLTool], class: shell, arguments: [{names: [code], role: code, required: true}]}

Read:
  aliases: [read_file, FileReadTool, view]
  class: read
  arguments: [{names: [file_path, path, absolute_path], role: read, required: true}]
ViewImage: {aliases: [view_image], class: read, governed_by: Read, arguments: [{names: [path], role: read, required: true}]}
Glob:
  aliases: [glob_search, GlobTool]
  class: read
  governed_by: Read
  arguments:
    - {names: [path, dir_path], role: list, default: ., recursive: true}
    - {names: [pattern], role: glob, required: true}
Grep:
  aliases: [grep_search, GrepTool, search_file_content]
  class: read
  governed_by: Read
  # Not every host's grep_search is known to honour .gitignore.
  skips_ignored_as: [Grep, GrepTool]
  arguments:
    - {names: [path, dir_path], role: read, default: ., recursive: true}
    - {names: [glob, include, include_pattern], role: include}
    - {names: [type], role: file_type}
LS: {aliases: [list_directory], class: read, governed_by: Read, arguments: [{names: [path, dir_path], role: list, default: .}]}

Edit:
  aliases: [edit_file, FileEditTool, replace, MultiEdit]
  class: edit
  arguments: [{names: [file_path, path], role: write, required: true}]
Write:
  aliases: [write_file, FileWriteTool, create]
  class: edit
  governed_by: Edit
  arguments: [{names: [file_path, path], role: write, required: true}]
NotebookEdit:
  aliases: [NotebookEditTool]
  class: edit
  governed_by: Edit
  arguments: [{names: [notebook_path], role: write, required: true}]
ApplyPatch: {aliases: [apply_patch], class: edit, governed_by: Edit, arguments: [{names: [command, input, patch], role: patch, required: true}]}
Delete: {class: edit, governed_by: Edit, arguments: [{names: [file_path, path], role: delete, required: true, recursive: true}]}

WebFetch:
  aliases: [web_fetch, WebFetchTool]
  class: web
  arguments: [{names: [url], role: url}, {names: [prompt], role: urls}]
WebSearch: {aliases: [google_web_search, web_search, WebSearchTool], class: web, arguments: [{names: [query], role: subject}]}

Agent: {aliases: [Task, AgentTool], class: agent, arguments: [{names: [subagent_type], role: subject, default: general-purpose}]}
Skill: {aliases: [SkillTool, activate_skill], class: agent, arguments: [{names: [skill, name], role: subject}]}

MCPTool: {class: mcp}
ListMcpResourcesTool: {class: mcp}
ReadMcpResourceTool: {class: mcp}

Config: {aliases: [ConfigTool], class: other}

TodoWrite: {aliases: [TodoWriteTool, write_todos, update_plan, update_topic], class: inert}
ToolSearch: {aliases: [ToolSearchTool], class: inert}
Sleep: {aliases: [SleepTool], class: inert}
SendUserMessage: {class: inert}
StructuredOutput: {class: inert}
AskUserQuestion: {aliases: [ask_user, request_user_input], class: inert}
EnterPlanMode: {aliases: [enter_plan_mode], class: inert}
ExitPlanMode: {aliases: [exit_plan_mode], class: inert}
TaskCreate: {class: inert}
TaskGet: {class: inert}
TaskList: {class: inert}
TaskUpdate: {class: inert}
# These watch or stop what an earlier call started. Unlisted, some would be taken for shells by their names.
TaskOutput: {aliases: [BashOutput, read_bash, list_bash, read_background_output, list_background_processes], class: inert}
TaskStop: {aliases: [KillShell, KillBash, stop_bash], class: inert}
