package adapter

import (
	"context"

	"github.com/open-policy-agent/opa/v1/topdown"
)

type survey struct{ topdown.QueryTracer }

// Survey shows a tracer every rule, even those that OPA's index would skip. It gives no decision.
func (p *Program) Survey(ctx context.Context, input *Input, tracer topdown.QueryTracer) error {
	_, err := p.eval(ctx, decisionQuery, input, survey{tracer})

	return err
}
