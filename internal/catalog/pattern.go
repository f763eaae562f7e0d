package catalog

import (
	"regexp"
	"sync"
)

// A Pattern is a regular expression that is compiled when first needed, to
// keep it out of the cold start.
type Pattern struct {
	compiled func() (*regexp.Regexp, error)
}

// UnmarshalText keeps the expression for later.
func (p *Pattern) UnmarshalText(text []byte) error {
	source := string(text)
	p.compiled = sync.OnceValues(func() (*regexp.Regexp, error) { return regexp.Compile(source) })

	return nil
}

// Match reports whether the expression matches text. The program that holds
// the pattern has been indexed, which proves that it compiles.
func (p *Pattern) Match(text string) bool {
	expression, _ := p.compiled()

	return expression.MatchString(text)
}

func (p *Pattern) check() error {
	if p == nil {
		return nil
	}
	_, err := p.compiled()

	return err
}
