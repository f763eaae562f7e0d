package mcpproxy

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"net/http"
	"os"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"
)

const versionHeader = "Mcp-Protocol-Version"

// ParseHeaders reads "Name: value" lines. It expands $VARIABLE in a value, which
// keeps a token off the command line.
func ParseHeaders(lines []string) (http.Header, error) {
	header := http.Header{}
	for i, line := range lines {
		name, value, ok := strings.Cut(line, ":")
		if !ok || !httpguts.ValidHeaderFieldName(name) {
			return nil, fmt.Errorf("header %d is not of the form 'Name: value'", i+1)
		}
		var unset error
		value = strings.TrimSpace(os.Expand(value, func(variable string) string {
			if os.Getenv(variable) == "" {
				unset = fmt.Errorf("%s needs the variable %s, which is not set", name, variable)
			}

			return os.Getenv(variable)
		}))
		if unset != nil {
			return nil, unset
		}
		header.Add(name, value)
	}

	return header, nil
}

// mirrored returns the Mcp-Param headers that a tool's schema asks for.
func mirrored(properties object, arguments json.RawMessage) http.Header {
	header := http.Header{}
	if len(properties) == 0 {
		return header
	}
	for name, value := range members(arguments) {
		schema := members(properties[name])
		maps.Copy(header, mirrored(members(schema["properties"]), value))
		if suffix := schema.text("x-mcp-header"); httpguts.ValidHeaderFieldName(suffix) {
			if text, ok := headerValue(value); ok {
				header.Set("Mcp-Param-"+suffix, text)
			}
		}
	}

	return header
}

func headerValue(raw json.RawMessage) (string, bool) {
	var value any
	_ = json.Unmarshal(raw, &value) // What does not parse has no header.
	switch value := value.(type) {
	case bool:
		return strconv.FormatBool(value), true
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), value == math.Trunc(value)
	case string:
		const opening, closing = "=?base64?", "?="
		unsafe := strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' }) || strings.TrimSpace(value) != value
		if unsafe || strings.HasPrefix(value, opening) && strings.HasSuffix(value, closing) {
			value = opening + base64.StdEncoding.EncodeToString([]byte(value)) + closing
		}

		return value, true
	default:
		return "", false
	}
}

func isEventStream(response *http.Response) bool {
	return response.StatusCode == http.StatusOK && strings.HasPrefix(strings.ToLower(response.Header.Get("Content-Type")), "text/event-stream")
}
