package testrun

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// stops is a tracer that adds to another: it notes the lines of test files at which an expression failed.
type stops struct {
	topdown.QueryTracer

	texts  map[string][]byte
	failed sync.Map
}

func newStops(inner topdown.QueryTracer, texts map[string][]byte) *stops {
	return &stops{QueryTracer: inner, texts: texts}
}

func (s *stops) TraceEvent(event topdown.Event) {
	s.QueryTracer.TraceEvent(event)
	if event.Op == topdown.FailOp && event.Location != nil && s.texts[event.Location.File] != nil {
		s.failed.Store(Position{event.Location.File, event.Location.Row}, true)
	}
}

// in quotes the furthest line of a failed test that did not hold.
func (s *stops) in(test *ast.Location) string {
	for row := test.Row + bytes.Count(test.Text, []byte("\n")); row >= test.Row; row-- {
		if _, failed := s.failed.Load(Position{test.File, row}); failed {
			line := bytes.Split(s.texts[test.File], []byte("\n"))[row-1]

			return fmt.Sprintf("line %d does not hold: %s", row, bytes.TrimSpace(line))
		}
	}

	return "it is not true"
}
