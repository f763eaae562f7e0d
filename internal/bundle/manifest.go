package bundle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/clawopa/clawopa/internal/textfile"
)

// Format is the version of the layout that clawopa gives its own bundles.
const Format = 1

// BuiltinDir holds a bundle's copy of the built-in modules.
const BuiltinDir = "clawopa-builtin"

// InBuiltinDir looks at any depth, as `opa build` puts its input's name before each path.
func InBuiltinDir(name string) bool { return strings.Contains("/"+name, "/"+BuiltinDir+"/") }

// A Manifest is what clawopa reads of a bundle's manifest.
type Manifest struct {
	Revision string   `json:"revision"`
	Roots    []string `json:"roots"`
	Metadata struct {
		// Origin is zero for a bundle that clawopa did not build.
		Origin Origin `json:"clawopa"`
	} `json:"metadata"`
}

// An Origin describes the built-in policy that a bundle holds a copy of.
type Origin struct {
	Format int `json:"format"`
	// Builtin is its revision.
	Builtin string `json:"builtin"`
	// Catalog has the path below data.catalog of each entry that was copied.
	Catalog [][]string `json:"catalog,omitempty"`
}

// ParseManifest reads a manifest. An empty text is an empty manifest.
func ParseManifest(data []byte) (Manifest, error) {
	var manifest Manifest
	text, err := textfile.Decode(data)
	if err == nil && len(bytes.TrimSpace(text)) > 0 {
		err = json.Unmarshal(text, &manifest)
	}
	if format := manifest.Metadata.Origin.Format; format > Format {
		err = fmt.Errorf("format %d needs a newer clawopa", format)
	}
	if err != nil {
		return Manifest{}, fmt.Errorf("%s: %w", ManifestFile, err)
	}

	return manifest, nil
}
