package settings

import (
	"errors"

	"github.com/clawopa/clawopa/internal/settings/jsonc"
)

// Audit describes the audit log. What is zero or nil was not set.
type Audit struct {
	Path     string
	MaxSize  int64
	Required *bool
	Enabled  *bool
}

type auditKeys struct {
	Path     jsonc.Field[name]  `json:"path"`
	MaxSize  jsonc.Field[int64] `json:"max_size"`
	Required jsonc.Field[bool]  `json:"required"`
	Enabled  jsonc.Field[bool]  `json:"enabled"`
}

func (k auditKeys) Validate() error {
	if k.MaxSize.Set && k.MaxSize.Value <= 0 {
		return errors.New("max_size must be a positive number of bytes")
	}

	return nil
}

func (k auditKeys) merge(m *merger) {
	single(m, "clawopa.audit.path", &m.Audit.Path, converted(k.Path, m.layer.resolveName), true)
	single(m, "clawopa.audit.max_size", &m.Audit.MaxSize, k.MaxSize, true)
	if on := k.Required.Value; k.Required.Set && m.overrides("clawopa.audit.required", on, k.Required.Line, !on) {
		m.Audit.Required = &on
	}
	if on := k.Enabled.Value; k.Enabled.Set && m.overrides("clawopa.audit.enabled", on, k.Enabled.Line, !on) {
		m.Audit.Enabled = &on
	}
}
