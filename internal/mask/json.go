package mask

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clawopa/clawopa/permission"
)

// derivedKeys name the fields of an action that repeat the call's words. The
// program, the paths and the host are left out, so that calling one a secret
// elsewhere in the call does not hide it.
var derivedKeys = []string{"argv", "operands", "options", "env", "subcommand", "subject", "url", "text", "why"}

var (
	separatorBytes = setOf(" \t\r\n,:")
	literalBytes   = setOf(alnum + "+-.")
	pointerEscaper = strings.NewReplacer("~", "~0", "/", "~1")
)

// JSON masks the strings in a JSON value, the values of keys that look secret,
// and array elements that follow a flag that does. The order of keys is kept,
// and so are repeated keys. What is not JSON comes back as one masked string.
func (m *Masker) JSON(pointer string, value []byte) json.RawMessage {
	if len(value) == 0 {
		return nil
	}
	if !json.Valid(value) {
		return quote(m.Text(pointer, string(value)))
	}

	return (&rewriter{masker: m, root: pointer, in: string(value), erase: m.Erase}).run()
}

// Actions returns the masked JSON of a call's actions. Mask the call's input
// first: actions repeat its secrets out of context.
func (m *Masker) Actions(pointer string, actions []permission.Action) (json.RawMessage, error) {
	if len(actions) == 0 {
		return nil, nil
	}
	value, err := marshal(actions)
	if err != nil {
		return nil, fmt.Errorf("encode the actions: %w", err)
	}

	return (&rewriter{masker: m, root: pointer, in: string(value), ofActions: true}).run(), nil
}

// A rewriter copies valid JSON, compacted, and changes strings on the way.
// Decoding into maps would drop repeated keys, and takes far longer.
type rewriter struct {
	masker    *Masker
	root      string
	erase     func([]string, string) (string, bool)
	ofActions bool

	in  string
	at  int
	out []byte
	// keys are those of the enclosing objects; path has the array indexes as well.
	keys, path []string
}

// A role is what a value's key, or the element before it, says about the value.
type role int

const (
	ordinary role = iota
	underSecretKey
	afterSecretFlag
	afterLoginFlag
)

func (r *rewriter) run() []byte {
	r.out = make([]byte, 0, len(r.in))
	r.value(ordinary)

	return r.out
}

func (r *rewriter) peek() byte {
	r.at = separatorBytes.skip(r.in, r.at)

	return r.in[r.at]
}

// value copies one value, and returns its text if it is a string.
func (r *rewriter) value(role role) (text string) {
	switch r.peek() {
	case '{':
		r.elements('}', func(int) { r.member() })
	case '[':
		r.array(role)
	case '"':
		text = r.readString()
		r.writeString(r.changed(text, role))
	default:
		r.literal(role)
	}

	return text
}

func (r *rewriter) elements(closer byte, each func(index int)) {
	r.out = append(r.out, r.in[r.at])
	r.at++
	for index := 0; r.peek() != closer; index++ {
		if index > 0 {
			r.out = append(r.out, ',')
		}
		each(index)
	}
	r.out = append(r.out, closer)
	r.at++
}

func (r *rewriter) member() {
	key := r.readString()
	masked := r.masker.text(key)
	r.writeString(masked)
	r.out = append(r.out, ':')
	r.keys, r.path = append(r.keys, key), append(r.path, masked)
	if masked != key {
		r.note(&r.masker.Masked)
	}
	switch {
	case isSecretName(key):
		r.value(underSecretKey)
	case isLoginFlag(key):
		r.value(afterLoginFlag)
	default:
		r.value(ordinary)
	}
	r.keys, r.path = r.keys[:len(r.keys)-1], r.path[:len(r.path)-1]
}

func (r *rewriter) array(inherited role) {
	next := inherited
	r.elements(']', func(index int) {
		r.path = append(r.path, strconv.Itoa(index))
		switch text := r.value(next); {
		case isSecretFlag(text):
			next = afterSecretFlag
		case isLoginFlag(text):
			next = afterLoginFlag
		default:
			next = inherited
		}
		r.path = r.path[:len(r.path)-1]
	})
}

func (r *rewriter) literal(role role) {
	start := r.at
	r.at = literalBytes.skip(r.in, start)
	literal := r.in[start:r.at]
	if role == underSecretKey && digitBytes[literal[0]] {
		r.writeString(Placeholder)
		r.note(&r.masker.Masked)

		return
	}
	r.out = append(r.out, literal...)
}

func (r *rewriter) changed(text string, role role) string {
	if r.erase != nil {
		if replacement, erased := r.erase(r.keys, text); erased {
			r.note(&r.masker.Erased)
			text = replacement
		}
	}
	masked := r.masker.replace(text, role.findSecrets(text))
	if r.ofActions && len(r.keys) > 0 && slices.Contains(derivedKeys, r.keys[0]) {
		masked = r.masker.withoutKnown(masked)
	}
	if masked != text {
		r.note(&r.masker.Masked)
	}

	return masked
}

func (r role) findSecrets(text string) []span {
	var first span
	var isSecret bool
	switch r {
	case underSecretKey:
		first, isSecret = valueAt(text, 0, assigned)
	case afterSecretFlag:
		first, isSecret = valueAt(text, 0, adjacent)
	case afterLoginFlag:
		first, isSecret = loginAt(text, 0)
	case ordinary:
	}
	if !isSecret || opensPrivateKey(text) {
		return findSecrets(text)
	}

	return findSecretsFrom(text, first.end, []span{first})
}

// note adds the pointer of the current value to pointers.
func (r *rewriter) note(pointers *[]string) {
	const longestPointer = 256
	pointer := r.root
	for _, segment := range r.path {
		if len(*pointers) >= maxPointers || len(pointer)+len(segment) > longestPointer {
			pointer = r.root

			break
		}
		pointer += "/" + pointerEscaper.Replace(segment)
	}
	*pointers = note(*pointers, pointer)
}

func (r *rewriter) readString() string {
	start, escaped := r.at, false
	for r.at++; r.in[r.at] != '"'; r.at++ {
		if r.in[r.at] == '\\' {
			r.at++
			escaped = true
		}
	}
	r.at++
	if text := r.in[start+1 : r.at-1]; !escaped && utf8.ValidString(text) {
		return text
	}
	var text string
	_ = json.Unmarshal([]byte(r.in[start:r.at]), &text) // The input is valid.

	return text
}

func (r *rewriter) writeString(text string) {
	if strings.ContainsFunc(text, func(c rune) bool { return c < ' ' || c == '"' || c == '\\' }) {
		r.out = append(r.out, quote(text)...)

		return
	}
	r.out = append(append(append(r.out, '"'), text...), '"')
}

func quote(text string) []byte {
	quoted, _ := marshal(text) // A string always encodes.

	return quoted
}

// marshal leaves "<", ">" and "&" readable: commands are full of them.
func marshal(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)

	return bytes.TrimSpace(out.Bytes()), err
}
