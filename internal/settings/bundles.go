package settings

import (
	"errors"
	"fmt"
	"slices"

	"github.com/clawopa/clawopa/internal/bundle"
	"github.com/clawopa/clawopa/internal/policy"
)

// A CopyError says that there is no good copy of the fleet's bundle.
type CopyError struct {
	Fleet Fleet
	Err   error
}

func (e *CopyError) Error() string {
	return fmt.Sprintf("there is no good copy of the bundle %s: %v: run `clawopa sync`", e.Fleet.Bundle.URL, e.Err)
}

func (e *CopyError) Unwrap() error { return e.Err }

// LoadMachine is Load without a workspace, and without the fleet's copies, which may not exist yet.
func LoadMachine(options Options) (*Settings, error) {
	options.machineOnly = true

	return Load(options)
}

// ReadCopy reads a bundle's last good copy, and verifies it if there are keys.
func (r Remote) ReadCopy(keys *bundle.Keys) (policy.Source, error) {
	if r.Dir == "" {
		return policy.Source{}, errors.New("it has no place: set HOME or XDG_STATE_HOME")
	}
	source, err := policy.Read(r.Copy())
	if isAbsent(err) {
		return source, errors.New("it has not been downloaded yet")
	}
	if err == nil && keys != nil {
		err = source.Verify(keys)
	}
	source.Origin, source.MayLoosen = r.Source, true

	return source, err
}

// addBundles verifies the bundles that the layers brought, and adds the fleet's and the shadow.
func (m *merger) addBundles() error {
	if err := m.verifyBundles(); err != nil {
		return err
	}
	remote := m.Fleet.Bundle
	if remote.Address().Scheme == "http" && !remote.IsLoopback() && m.Keys == nil {
		return fmt.Errorf("anyone on the network could change %s: use https://, or set clawopa.verification_key", remote.URL)
	}
	if m.options.machineOnly {
		return nil
	}
	m.addShadow()
	if remote.URL == "" {
		return nil
	}
	source, err := m.readCopy(remote)
	if err != nil {
		return &CopyError{m.Fleet, err}
	}
	m.Policies = withPolicy(m.Policies, source)

	return nil
}

func (m *merger) verifyBundles() (err error) {
	if m.keyFile == "" {
		return nil
	}
	m.consult(m.keyFile)
	if m.Keys, err = bundle.ReadKeys(m.keyFile); err != nil {
		return err
	}
	for _, source := range m.Policies {
		// Whoever gives -p and a key together expects that policy to be checked.
		named := m.options.VerificationKey != "" && slices.Contains(m.options.Policies, source.Name)
		if source.Archive != nil || named {
			err = errors.Join(err, source.Verify(m.Keys))
		}
	}

	return err
}

func (m *merger) readCopy(remote Remote) (policy.Source, error) {
	m.consult(remote.Copy())

	return remote.ReadCopy(m.Keys)
}

func (m *merger) consult(names ...string) {
	for _, name := range names {
		m.Consulted = append(m.Consulted, absolute(name))
		m.guard(absolute(name))
	}
}

// withPolicy puts a source before those that are no stronger.
func withPolicy(sources []policy.Source, source policy.Source) []policy.Source {
	stronger := 0
	for _, other := range sources {
		if slices.Index(weakestFirst, other.Origin) > slices.Index(weakestFirst, source.Origin) {
			stronger++
		}
	}

	return slices.Insert(sources, stronger, source)
}

// A Shadow is a policy that is evaluated beside the enforced one, and decides nothing.
type Shadow struct {
	// Policies stand in for those of the Settings.
	Policies []policy.Source
	// Err is why it could not be read, which must not stop the load.
	Err error
}

// addShadow runs before the fleet's bundle is added, whose place the shadow takes along with that of -p.
func (m *merger) addShadow() {
	var source policy.Source
	var err error
	switch name := m.options.Shadow; {
	case name != "":
		source, err = policy.Read(name)
		if err == nil && source.Archive != nil && m.Keys != nil {
			err = source.Verify(m.Keys)
		}
		source.Origin, source.MayLoosen = SourceFlag, true
		// It is not guarded: that would change decisions.
		for _, name := range append(source.Consulted, name) {
			m.Consulted = append(m.Consulted, absolute(name))
		}
	case m.Fleet.Shadow.URL != "":
		if source, err = m.readCopy(m.Fleet.Shadow); err != nil {
			err = fmt.Errorf("%s: %w", m.Fleet.Shadow.URL, err)
		}
	default:
		return
	}
	if err != nil {
		m.notice("the shadow policy cannot be used: %v", err)
	}
	others := slices.DeleteFunc(slices.Clone(m.Policies), func(other policy.Source) bool {
		return slices.Contains(m.options.Policies, other.Name)
	})
	m.Shadow = &Shadow{Policies: append(withPolicy(others, source), m.boundaryPolicies()...), Err: err}
}
