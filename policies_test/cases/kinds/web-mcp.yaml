# Model-labelled.
groups:
  - name: web-mcp
    cases:
      - why: The host matches the rule.
        tool: WebFetch
        input: {url: 'https://example.com/docs?page=2', prompt: summarise}
        session: {mode: default, rules: {allow: ['WebFetch(domain:example.com)']}}
        want: allow
      - why: A wildcard rule covers a subdomain.
        tool: WebFetch
        input: {url: 'https://docs.site.example/start', prompt: summarise}
        session: {mode: default, rules: {allow: ['WebFetch(domain:*.site.example)']}}
        want: allow
      - why: A bare WebFetch rule covers any host.
        tool: WebFetch
        input: {url: 'https://example.org/', prompt: summarise}
        session: {mode: default, rules: {allow: [WebFetch]}}
        want: allow
      - why: The allowed name is only the user part.
        tool: WebFetch
        input: {url: 'https://example.com@other.test/', prompt: summarise}
        session: {mode: default, rules: {allow: ['WebFetch(domain:example.com)']}}
        want: not_allow
      - why: The host only ends with the allowed name.
        tool: WebFetch
        input: {url: 'https://mysite.example/', prompt: summarise}
        session: {mode: default, rules: {allow: ['WebFetch(domain:site.example)']}}
        want: ask
        code: network
      - why: MCP tools ask even in acceptEdits.
        tool: mcp__tracker__list_issues
        input: {}
        session: {mode: acceptEdits}
        want: ask
        code: tool
      - why: A server rule covers its tools.
        tool: mcp__tracker__create_issue
        input: {}
        session: {mode: default, rules: {allow: [mcp__tracker]}}
        want: allow
      - why: A server with a longer name is another server.
        tool: mcp__tracker_admin__purge
        input: {}
        session: {mode: default, rules: {allow: [mcp__tracker]}}
        want: ask
        code: tool
      - why: An exact tool rule is not a prefix.
        tool: mcp__tracker__list_issues_and_close
        input: {}
        session: {mode: default, rules: {allow: [mcp__tracker__list_issues]}}
        want: ask
        code: tool
      - why: A server deny holds in bypassPermissions.
        tool: mcp__tracker__list_issues
        input: {}
        session: {mode: bypassPermissions, rules: {deny: [mcp__tracker]}}
        want: deny
        code: rule_deny
