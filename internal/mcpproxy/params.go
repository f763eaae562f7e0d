package mcpproxy

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/clawopa/clawopa/internal/inference"
)

// readParams takes a call apart. It refuses one that the policy and a server
// could read in different ways.
func readParams(raw json.RawMessage) (object, error) {
	params := members(raw)
	if params.text("name") == "" {
		return nil, errors.New(`tools/call needs params with a "name"`)
	}
	// Parsers disagree on repeated names and on broken Unicode. This one accepts neither.
	if _, err := jsontext.NewDecoder(bytes.NewReader(raw)).ReadValue(); err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "jsontext: "))
	}

	return params, errors.Join(
		checkCase(params, "name", "arguments", "_meta", "requestState", "inputResponses"),
		checkCase(members(params["arguments"])),
	)
}

// checkCase refuses a name that differs only in letter case from another, or
// from a known one: some servers would take it for that.
func checkCase(o object, known ...string) error {
	spellings := map[string]string{}
	for _, name := range known {
		spellings[fold(name)] = name
	}
	for _, name := range slices.Sorted(maps.Keys(o)) {
		if other, taken := spellings[fold(name)]; taken && !slices.Contains(known, name) {
			return fmt.Errorf("%q differs from %q only in letter case", name, other)
		}
		spellings[fold(name)] = name
	}

	return nil
}

// fold goes through upper case for the likes of "ſ", which Go's decoder takes for "s".
func fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }

func invalid(cause error) error { return inference.Invalid("%w", cause) }
