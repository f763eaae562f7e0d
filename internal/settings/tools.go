package settings

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/clawopa/clawopa/internal/settings/jsonc"
)

// ToolArguments names the arguments of an MCP tool by what it does with them.
type ToolArguments struct {
	Read    []string `json:"read,omitempty"`
	List    []string `json:"list,omitempty"`
	Write   []string `json:"write,omitempty"`
	Delete  []string `json:"delete,omitempty"`
	Command []string `json:"command,omitempty"`
	URL     []string `json:"url,omitempty"`
}

type toolKeys map[string]jsonc.Field[ToolArguments]

func (k toolKeys) Validate() error {
	for pattern := range k {
		if _, err := path.Match(pattern, ""); err != nil {
			return fmt.Errorf("%q: %w", pattern, err)
		}
	}

	return nil
}

// merge adds the descriptions up. They give a call more to be judged on, so they never loosen.
func (k toolKeys) merge(m *merger) {
	for _, tool := range slices.Sorted(maps.Keys(k)) {
		if m.Tools == nil {
			m.Tools = map[string]ToolArguments{}
		}
		known, more := m.Tools[tool], k[tool].Value
		m.Tools[tool] = ToolArguments{
			Read: union(known.Read, more.Read), List: union(known.List, more.List),
			Write: union(known.Write, more.Write), Delete: union(known.Delete, more.Delete),
			Command: union(known.Command, more.Command), URL: union(known.URL, more.URL),
		}
		m.record("clawopa.tools."+tool, more, k[tool].Line, "")
	}
}
