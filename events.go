package clawopa

import (
	"slices"

	"github.com/clawopa/clawopa/permission"
)

// An Event is something that happened at a gate.
type Event struct {
	Type   EventType `json:"type"`
	Tool   string    `json:"tool"`
	CallID string    `json:"call_id,omitempty"`
	// Code and Reason say why a call was denied or a tool filtered.
	Code   string `json:"code,omitempty"`
	Reason string `json:"reason,omitempty"`
	// Failed says that the executor returned an error.
	Failed bool `json:"failed,omitempty"`
}

// An EventType is a sort of event.
type EventType string

// The events. A denial's comes before Run, Check or CheckAll returns, and so
// before any result that is made of it.
const (
	EventDenial   EventType = "permission_denial"
	EventFiltered EventType = "tool_filtered"
	EventResult   EventType = "tool_result"
)

// OnEvent calls listen with each later event, on the goroutine that caused it.
func (g *Gate) OnEvent(listen func(Event)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.listeners = append(g.listeners, listen)
}

func (g *Gate) emit(event Event) {
	g.mu.Lock()
	listeners := g.listeners
	g.mu.Unlock()
	for _, listen := range listeners {
		listen(event)
	}
}

func (g *Gate) noteDenial(denial *permission.Denial) {
	g.mu.Lock()
	g.denials = append(g.denials, denial)
	g.mu.Unlock()
	g.emit(Event{Type: EventDenial, Tool: denial.Call.Tool, CallID: denial.Call.ID, Code: denial.Decision.Code, Reason: denial.Decision.Reason})
}

// Denials returns the session's denials so far, the oldest first.
func (g *Gate) Denials() []*permission.Denial {
	g.mu.Lock()
	defer g.mu.Unlock()

	return slices.Clone(g.denials)
}

// A Summary counts a session's calls.
type Summary struct {
	Allowed int `json:"allowed"`
	Denied  int `json:"denied"`
	// DeniedByTool and DeniedByCode break Denied down.
	DeniedByTool map[string]int `json:"denied_by_tool"`
	DeniedByCode map[string]int `json:"denied_by_code"`
}

// Summary counts the session's calls so far.
func (g *Gate) Summary() Summary {
	g.mu.Lock()
	defer g.mu.Unlock()
	summary := Summary{Allowed: g.allowed, Denied: len(g.denials), DeniedByTool: map[string]int{}, DeniedByCode: map[string]int{}}
	for _, denial := range g.denials {
		summary.DeniedByTool[denial.Call.Tool]++
		summary.DeniedByCode[denial.Decision.Code]++
	}

	return summary
}
