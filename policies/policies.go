// Package policies embeds the built-in Rego, its data and its schemas.
package policies

import "embed"

// Files is this directory, which is also an OPA bundle.
//
//go:embed main checks lib builtin catalog *.schema.json
var Files embed.FS
