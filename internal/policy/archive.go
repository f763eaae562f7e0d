package policy

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/open-policy-agent/opa/v1/bundle"
)

func readArchive(name string) (Source, error) {
	file, err := os.Open(name)
	if err != nil {
		return Source{}, err
	}
	defer file.Close()

	loader := bundle.NewTarballLoaderWithBaseURL(file, "")
	read, err := bundle.NewCustomReader(loader).WithSizeLimitBytes(maxSourceBytes).WithSkipBundleVerification(true).Read()
	if err != nil {
		return Source{}, fmt.Errorf("not a directory, a .rego file or a readable bundle: %w", err)
	}
	source, err := FromBundle(read)
	source.Consulted = []string{name}

	return source, err
}

// FromBundle returns the source that a bundle holds.
func FromBundle(read bundle.Bundle) (Source, error) {
	if read.Type() != bundle.SnapshotBundleType {
		return Source{}, errors.New("a delta bundle is no whole policy")
	}
	files := map[string][]byte{}
	for _, module := range read.Modules {
		files[strings.TrimPrefix(module.Path, "/")] = module.Raw
	}
	var dataErr, manifestErr error
	files["data.json"], dataErr = json.Marshal(read.Data)
	files[manifestFile], manifestErr = json.Marshal(read.Manifest)

	return Source{Files: files}, errors.Join(dataErr, manifestErr)
}
