package state

import "time"

// A Store holds sessions by id. It is safe for concurrent use.
type Store interface {
	// Load returns a copy of a session, which is zero if the session is new.
	Load(id string) (Session, error)
	// Update changes a session in one atomic step. change must be quick, and
	// must not use the store.
	Update(id string, change func(*Session)) error
}

// maxIdle is how long an unused session is kept. It is long because a resumed
// session that has lost its labels is allowed more than it was.
const maxIdle = 30 * 24 * time.Hour
