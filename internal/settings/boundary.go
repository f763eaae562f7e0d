package settings

import (
	_ "embed"

	"github.com/clawopa/clawopa/internal/policy"
)

var (
	//go:embed boundary/reads.rego
	blockReadsModule []byte
	//go:embed boundary/writes.rego
	blockWritesModule []byte
)

// boundaryPolicies returns the Rego behind the two keys that block paths outside the workspace.
func (m *merger) boundaryPolicies() []policy.Source {
	var sources []policy.Source
	add := func(key string, module []byte) {
		sources = append(sources, policy.Source{
			Name: key, Origin: m.Entries[m.holders[key]].Source, Files: map[string][]byte{"boundary.rego": module},
		})
	}
	if m.blockReads {
		add("permissions.blockReadsOutsideWorkingDirectories", blockReadsModule)
	}
	if m.blockWrites {
		add("permissions.blockWritesOutsideWorkingDirectories", blockWritesModule)
	}

	return sources
}
