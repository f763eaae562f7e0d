package clawopa

import (
	"context"
	"fmt"
	"slices"

	"github.com/clawopa/clawopa/internal/settings/update"
	"github.com/clawopa/clawopa/permission"
)

// Update changes the session's permissions from its next call on. An update for
// a settings file is saved there, which needs [WithStandardSettings].
func (g *Gate) Update(change permission.Update) error {
	change, err := update.Normalize(change)
	if err != nil {
		return err
	}

	return g.change(func(now update.Context, modes []permission.Mode) (update.Context, permission.Update, error) {
		if change.Type == permission.SetMode && !slices.Contains(modes, change.Mode) {
			return now, change, fmt.Errorf("the settings have switched off the mode %s", change.Mode)
		}
		next, err := now.Apply(change)

		return next, change, err
	})
}

// CycleMode moves to the next mode that is not switched off.
func (g *Gate) CycleMode() error { return g.changeMode(update.Context.Cycle) }

// LeavePlan returns to the mode that the session had before plan mode.
func (g *Gate) LeavePlan() error {
	return g.changeMode(func(now update.Context, _ []permission.Mode) update.Context { return now.LeavePlan() })
}

func (g *Gate) changeMode(step func(update.Context, []permission.Mode) update.Context) error {
	return g.change(func(now update.Context, modes []permission.Mode) (update.Context, permission.Update, error) {
		next := step(now, modes)

		return next, permission.Update{Type: permission.SetMode, Mode: next.Session.Mode, Destination: permission.ToSession}, nil
	})
}

// change makes a step the session's only once it is recorded.
func (g *Gate) change(step func(update.Context, []permission.Mode) (update.Context, permission.Update, error)) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	now, pipeline := g.context, g.engine.pipeline
	mode, modes, err := g.engine.modes(now.Session)
	if err != nil {
		return err
	}
	now.Session.Mode = mode
	next, change, err := step(now, modes)
	if err != nil {
		return err
	}
	if change.Type != permission.SetMode {
		next.Session.Mode = g.context.Session.Mode // It goes on following the settings.
	}

	if update.ToFile(change) {
		err = pipeline.Save(next.Session, change)
	} else {
		err = pipeline.Changed(next.Session, "", change)
	}
	if err == nil {
		g.context = next
	}

	return err
}

// Mode returns the mode that is in force.
func (g *Gate) Mode() (permission.Mode, error) {
	mode, _, err := g.engine.modes(g.query(permission.Call{}).Session)

	return mode, err
}

// modes returns a session's mode, and those that it may switch to.
func (e *Engine) modes(session permission.Session) (permission.Mode, []permission.Mode, error) {
	scope, err := e.pipeline.Engine.Scope(session.Workspace)
	if err != nil {
		return "", nil, err
	}
	admitted, err := scope.Settings.Admit(session)

	return admitted.Mode, scope.Settings.Modes(), err
}

// SetAside lists the session's broad allow rules, which do not count while it is in auto mode.
func (g *Gate) SetAside(ctx context.Context) ([]string, error) {
	return g.engine.pipeline.Engine.SetAside(ctx, g.query(permission.Call{}))
}
