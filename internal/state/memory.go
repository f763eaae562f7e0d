package state

import (
	"maps"
	"sync"
	"time"
)

// Memory is a Store that lasts as long as the process. The zero value is empty.
type Memory struct {
	mu       sync.Mutex
	sessions map[string]*usedSession
	pruned   time.Time
}

type usedSession struct {
	Session

	used time.Time
}

// Load implements Store.
func (m *Memory) Load(id string) (Session, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	session, ok := m.sessions[id]
	if !ok {
		return Session{}, nil
	}
	session.used = time.Now()

	return session.clone(), nil
}

// Update implements Store.
func (m *Memory) Update(id string, change func(*Session)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	if now.Sub(m.pruned) > time.Hour {
		maps.DeleteFunc(m.sessions, func(_ string, session *usedSession) bool { return now.Sub(session.used) > maxIdle })
		m.pruned = now
	}
	if m.sessions == nil {
		m.sessions = map[string]*usedSession{}
	}
	if m.sessions[id] == nil {
		m.sessions[id] = &usedSession{}
	}
	m.sessions[id].used = now
	change(&m.sessions[id].Session)

	return nil
}
