package rules

import (
	"errors"
	"strings"

	"github.com/clawopa/clawopa/internal/weburl"
)

// A HostRule is about fetches.
type HostRule struct {
	Head

	Host string `json:"host"`
	// URL narrows a rule that was written as a URL.
	URL string `json:"url"`
}

func (p *parser) hostRule(specifier string) error {
	rule := HostRule{Head: p.head()}
	domain := strings.TrimSpace(strings.TrimPrefix(specifier, "domain:"))
	if _, rest, isURL := strings.Cut(domain, "://"); isURL {
		authority, path, _ := strings.Cut(rest, "/")
		domain, _, _ = strings.Cut(authority, ":")
		if path != "" && path != "*" {
			rule.URL = "(?s)^([^/]*//)?[^/?#]*/" + expression(markStars.Replace(path), ".*") + "$"
		}
	} else if domain == specifier && parameterSyntax.MatchString(specifier) {
		return nil
	}
	if name, port, ok := strings.Cut(domain, ":"); ok && !p.allows() && !strings.Contains(port, ":") {
		domain = name // A fetch has no port to compare, and a deny must not go unmatched.
	}
	if domain == "" || strings.ContainsAny(domain, "/ \t\n") {
		return errors.New("write it as WebFetch(domain:example.com)")
	}

	key := weburl.Normalize(strings.Trim(domain, "[]"))
	switch parent, subdomains := strings.CutPrefix(key, "*."); {
	case key == "*":
		rule.Host = ".*"
	case subdomains:
		rule.Host = `^.+\.` + expression(markStars.Replace(parent), "[^.]*") + "$"
	default:
		rule.Host = "^" + expression(markStars.Replace(key), "[^.]*") + "$"
	}
	if strings.Contains(key, "*") {
		key = AnyKey
	}
	p.Hosts[key] = append(p.Hosts[key], rule)

	return nil
}
