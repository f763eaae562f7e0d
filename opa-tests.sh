#!/bin/sh
# Checks and tests the Rego with stock OPA: the one on PATH, or else the pinned one.
set -eu
cd "$(dirname "$0")"

threshold=95

if ! command -v opa >/dev/null; then
	opa() { go tool -modfile=tools/opa.mod opa "$@"; }
fi

# Outside bundle mode OPA takes every JSON and YAML file for data.
rego() {
	verb=$1
	shift
	opa "$verb" --ignore '*.schema.json' --ignore 'settings*.json' \
		--ignore cases --ignore cases.yaml --ignore '*_test.yaml' --ignore tree.yaml "$@"
}

check_and_test() {
	echo "== $1"
	opa fmt --diff --fail "$1"
	rego check --strict --schema policies/input.schema.json policies "$1"
	rego test --fail-on-empty --timeout 1m policies "$1"
}

opa fmt --diff --fail policies
check_and_test policies_test

# opa test --threshold would count the lines of the tests too.
coverage=$(rego test --coverage --coverage-runs= --timeout 1m policies policies_test | opa eval --stdin-input --format raw '
	floor(1000 * sum([n | some name, file in input.files; startswith(name, "policies/"); n := file.covered_lines]) /
		sum([n | some name, file in input.files; startswith(name, "policies/"); some key in ["covered_lines", "not_covered_lines"]; n := file[key]])) / 10')
echo "coverage of policies/: $coverage% (at least $threshold% is required)"
[ "${coverage%.*}" -ge "$threshold" ]

for bundle in bundles/*/; do
	if [ -d "$bundle" ] && [ -n "$(find "$bundle" -name '*_test.rego')" ]; then
		check_and_test "$bundle"
	fi
done
