// Package catalog holds the data that says what programs and tools do.
package catalog

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A Catalog is filled once and is then safe for concurrent use.
type Catalog struct {
	programs map[string]*Program
	tools    map[string]*Tool
}

// ErrDescribed is the error for a name that has an entry.
var ErrDescribed = errors.New("already described")

// New returns an empty catalogue.
func New() *Catalog {
	return &Catalog{programs: map[string]*Program{}, tools: map[string]*Tool{}}
}

// AddPrograms adds a family of programs from YAML or JSON.
func (c *Catalog) AddPrograms(data []byte) error {
	var family map[string]*Program
	if err := yaml.Unmarshal(data, &family); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(family)) {
		program := family[name]
		if program == nil {
			program = &Program{}
		}
		program.names = append([]string{name}, program.Aliases...)
		for _, spelling := range program.names {
			if _, taken := c.programs[spelling]; taken {
				return fmt.Errorf("program %q is %w", spelling, ErrDescribed)
			}
			c.programs[spelling] = program
		}
	}

	return nil
}

// AddTools adds a family of tools from YAML or JSON.
func (c *Catalog) AddTools(data []byte) error {
	var family map[string]Tool
	if err := yaml.Unmarshal(data, &family); err != nil {
		return err
	}
	for name, tool := range family {
		tool.Name, tool.Listed = name, true
		for _, spelling := range append([]string{name}, tool.Aliases...) {
			spelling = strings.ToLower(spelling)
			if _, taken := c.tools[spelling]; taken {
				return fmt.Errorf("tool %q is %w", spelling, ErrDescribed)
			}
			tool.Names = append(tool.Names, spelling)
			c.tools[spelling] = &tool
		}
	}

	return nil
}

// An Entry is the result of looking a program up.
type Entry struct {
	// Program is nil for an unlisted program.
	*Program

	// Names are those under which deny rules reach it.
	Names []string
}

// Lookup finds the program with that base name.
func (c *Catalog) Lookup(name string) (Entry, error) {
	// Letter case means nothing to the usual file systems of macOS and Windows.
	lower := strings.TrimSuffix(strings.ToLower(name), ".exe")
	entry := Entry{Program: c.programs[name], Names: []string{name}}
	if entry.Program == nil {
		entry.Program = c.respelled(lower)
	}
	if lower != name {
		entry.Names = append(entry.Names, lower)
	}
	if entry.Program == nil {
		return entry, nil
	}

	for _, alias := range entry.names {
		if !slices.Contains(entry.Names, alias) {
			entry.Names = append(entry.Names, alias)
		}
	}
	if like := entry.Like; like != "" {
		if entry.Program = c.programs[like]; entry.Program == nil || entry.Like != "" {
			return Entry{}, fmt.Errorf("program %s: like: %q has no entry of its own", name, like)
		}
	}
	if err := entry.buildIndex(); err != nil {
		return Entry{}, fmt.Errorf("program %s: %w", name, err)
	}

	return entry, nil
}

func (c *Catalog) respelled(name string) *Program {
	if program := c.programs[name]; program != nil {
		return program
	}
	untyped, _, _ := strings.Cut(name, ".")
	for _, stem := range []string{untyped, strings.TrimRight(name, "0123456789.-")} {
		if program := c.programs[stem]; program != nil && program.Versioned {
			return program
		}
	}

	return nil
}

// ProgramNames lists every program under its main name.
func (c *Catalog) ProgramNames() []string {
	var names []string
	for name, program := range c.programs {
		if name == program.names[0] {
			names = append(names, name)
		}
	}
	slices.Sort(names)

	return names
}
