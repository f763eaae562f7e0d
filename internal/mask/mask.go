// Package mask hides secrets in text and JSON, in time linear in their size.
//
// The agent chooses the text, so a mask must not become a hiding place. What is
// masked is never more than one word, and holds no space, quote, bracket,
// expansion or operator. A secret with such a character is masked only up to it.
package mask

import (
	"slices"
	"strings"
)

// Placeholder stands for a secret. It means nothing to a shell, so a masked
// command parses as the original did.
const Placeholder = "__masked__"

const (
	// maxKnown bounds the passes that Derived makes over a text.
	maxKnown = 32
	// minKnown keeps values that recur by chance, such as "1", out of Derived.
	minKnown = 6
	// maxPointers bounds the size of Masked and of Erased.
	maxPointers = 100
)

// Text returns text with its secrets masked.
func Text(text string) string { return new(Masker).text(text) }

// A Masker masks the parts of one document, and notes where it changed them.
// Each method takes the JSON pointer of the part. The zero value is ready to use.
type Masker struct {
	// Erase, if set, may replace a string that JSON meets, before it is masked.
	// keys are those of the objects around the string, the outermost first.
	Erase func(keys []string, value string) (replacement string, erased bool)
	// Masked and Erased hold JSON pointers to what was changed. When there are
	// very many, a pointer to the whole part stands for the rest.
	Masked, Erased []string

	known []string
}

// Text masks the secrets in text.
func (m *Masker) Text(pointer, text string) string {
	return m.noted(pointer, text, m.text(text))
}

// Derived masks text that may quote earlier parts. A secret seen there is
// masked here even without the name or flag that gave it away.
func (m *Masker) Derived(pointer, text string) string {
	return m.noted(pointer, text, m.withoutKnown(m.text(text)))
}

func (m *Masker) noted(pointer, text, masked string) string {
	if masked != text {
		m.Masked = note(m.Masked, pointer)
	}

	return masked
}

func note(pointers []string, pointer string) []string {
	if len(pointers) > 0 && pointers[len(pointers)-1] == pointer {
		return pointers
	}

	return append(pointers, pointer)
}

func (m *Masker) text(text string) string { return m.replace(text, findSecrets(text)) }

func (m *Masker) replace(text string, secrets []span) string {
	if len(secrets) == 0 {
		return text
	}
	var masked strings.Builder
	done := 0
	for _, secret := range secrets {
		masked.WriteString(text[done:secret.start])
		masked.WriteString(Placeholder)
		m.learn(text[secret.start:secret.end])
		done = secret.end
	}
	masked.WriteString(text[done:])

	return masked.String()
}

func (m *Masker) learn(secret string) {
	if len(m.known) < maxKnown && len(secret) >= minKnown && !isPlainWord(secret) &&
		!strings.Contains(Placeholder, secret) && !slices.Contains(m.known, secret) {
		m.known = append(m.known, secret)
	}
}

func (m *Masker) withoutKnown(text string) string {
	for _, secret := range m.known {
		text = strings.ReplaceAll(text, secret, Placeholder)
	}

	return text
}
