package hosts

import (
	"path/filepath"

	"github.com/clawopa/clawopa/internal/audit"
	"github.com/clawopa/clawopa/internal/gate"
	"github.com/clawopa/clawopa/internal/hosts/protocol"
)

// PipelineFor returns the pipeline that would answer a recorded call today, with
// its host's own settings. A nil record, like one with no host, has none.
func (h *Handler) PipelineFor(record *audit.Record) (*gate.Pipeline, error) {
	if record == nil {
		return h.plain, nil
	}
	c := &call{Invocation: Invocation{Host: protocol.Host(record.Host), Env: record.HostEnv}, request: record.Input.Request}
	if dir := c.Env[protocol.ClaudeProjectDir]; filepath.IsAbs(dir) {
		c.launchDir = filepath.Clean(dir)
	}

	return h.pipeline(h.hostFiles(c))
}
