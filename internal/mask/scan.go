package mask

import "strings"

// A scanner finds secrets in one pass. Regular expressions would have to be
// compiled by every short-lived process that writes a record.
type scanner struct {
	text  string
	found []span
	// namesFrom is where names count again, after a URL's host or a value that was kept.
	namesFrom int
	// inKey holds between a private key's markers, where keyLinesFrom ends the last run examined.
	inKey        bool
	keyLinesFrom int
}

// findSecrets returns the secrets in text, in order and without overlap.
func findSecrets(text string) []span { return findSecretsFrom(text, 0, nil) }

func findSecretsFrom(text string, at int, found []span) []span {
	s := scanner{text: text, found: found}
	for at < len(text) {
		at = s.step(at)
	}

	return s.found
}

// step examines what starts at text[at:], and returns where to go on.
func (s *scanner) step(at int) int {
	if s.inKey && at >= s.keyLinesFrom {
		s.keyLinesFrom = base64Bytes.skip(s.text, at)
		if isKeyLine(s.text[at:s.keyLinesFrom]) {
			return s.add(span{at, s.keyLinesFrom})
		}
	}
	switch rest := s.text[at:]; {
	case nameBytes[rest[0]]:
		return s.name(at)
	case strings.HasPrefix(rest, "://"):
		return s.authority(at + len("://"))
	case strings.HasPrefix(rest, `\n`):
		return at + len(`\n`) // The "n" is no part of the next word.
	default:
		return at + 1
	}
}

func (s *scanner) add(secret span) int {
	s.found = append(s.found, secret)

	return secret.end
}

func (s *scanner) name(start int) int {
	if length := tokenLength(s.text[start:]); length > 0 {
		return s.add(span{start, start + length})
	}
	end := nameBytes.skip(s.text, start)
	name := s.text[start:end]
	if strings.HasPrefix(name, "-----") {
		s.inKey = opensPrivateKey(s.text[start:])
	}
	if start < s.namesFrom {
		return end
	}
	value, isSecret := s.valueOf(name, end)
	if isSecret {
		return s.add(value)
	}
	// A later word gets its own turn; the rest of this one is not read again for each name in it.
	if value != (span{}) {
		s.namesFrom = wordBytes.skip(s.text, end)
	}

	return end
}

// valueOf returns the value of the name that ends at end, and whether to mask it.
func (s *scanner) valueOf(name string, end int) (span, bool) {
	text := s.text
	next := blankBytes.skip(text, skipQuote(text, end))
	spaced := next > end && blankBytes[text[next-1]]
	operator := text[next:min(next+1, len(text))]
	switch {
	case isLoginFlag(name) && (spaced || operator == "="):
		return loginAt(text, skipQuote(text, next+strings.Count(operator, "=")))
	case operator == "=" && !spaced && isSecretName(name):
		// No blanks are skipped: "TOKEN= rm" runs rm.
		return valueAt(text, skipQuote(text, next+1), assigned)
	case (operator == "=" || operator == ":") && isSecretName(name):
		return s.member(name, next+1)
	case spaced && (name == "Bearer" || isSecretFlag(name)):
		return valueAt(text, skipQuote(text, next), adjacent)
	default:
		return span{}, false
	}
}

// member returns the value that follows "name:" or "name =".
func (s *scanner) member(name string, afterOperator int) (span, bool) {
	start := skipQuote(s.text, blankBytes.skip(s.text, afterOperator))
	isHeader := strings.EqualFold(name, "authorization") || strings.HasPrefix(strings.ToLower(name), "x-")
	if start == afterOperator && !isHeader {
		return span{}, false // A refspec, an image's tag or a remote path.
	}

	return valueAt(s.text, start, adjacent)
}

// authority masks the credentials of a URL, and keeps its host in sight.
func (s *scanner) authority(start int) int {
	const shortestTokenAsUser = 20
	end := authorityBytes.skip(s.text, start)
	s.namesFrom = max(s.namesFrom, end)
	length := strings.LastIndexByte(s.text[start:end], '@')
	if length < 0 {
		return start
	}
	user, password, _ := strings.Cut(s.text[start:start+length], ":")
	if len(user) >= shortestTokenAsUser {
		s.add(span{start, start + len(user)})
	}
	if password != "" {
		s.add(span{start + len(user) + 1, start + length})
	}

	return start + length
}

func skipQuote(text string, at int) int {
	for _, quote := range []string{`"`, `'`, `\"`} {
		if strings.HasPrefix(text[at:], quote) {
			return at + len(quote)
		}
	}

	return at
}
