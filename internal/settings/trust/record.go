// Package trust remembers which contents of a workspace's settings a person has
// accepted.
package trust

import "slices"

// A Status says how far a workspace's files are trusted.
type Status string

// The statuses.
const (
	// Empty means that the workspace has no settings files or policies.
	Empty Status = "empty"
	// Untrusted means that some of them were never accepted.
	Untrusted Status = "untrusted"
	// Changed means that they were trusted, and have been edited since.
	Changed Status = "changed"
	Trusted Status = "trusted"
)

// A Record is what is known of one workspace. The zero value trusts nothing.
type Record struct {
	// Approved holds the digest of the contents that the person accepted. While a
	// save is under way it holds two, so a crash on either side keeps trust.
	Approved []string `json:"approved,omitempty"`
	// Written holds the digests of files that consist of the person's own saves.
	Written []string `json:"written,omitempty"`
}

// Approves reports whether the person accepted exactly these contents.
func (r Record) Approves(contents Contents) bool {
	return slices.Contains(r.Approved, contents.digest())
}

// Covers reports whether the file name may loosen.
func (r Record) Covers(contents Contents, name string) bool {
	return r.wrote(contents, name) || r.Approves(contents)
}

// Status compares contents with the record.
func (r Record) Status(contents Contents) Status {
	foreign := false
	for name := range contents {
		foreign = foreign || !r.wrote(contents, name)
	}
	switch {
	case len(contents) == 0:
		return Empty
	case !foreign, r.Approves(contents):
		return Trusted
	case len(r.Approved) > 0:
		return Changed
	default:
		return Untrusted
	}
}

// Approving returns the record that accepts contents, and no earlier ones.
func (r Record) Approving(contents Contents) Record {
	r.Approved = []string{contents.digest()}

	return r
}

// Saving returns the records to keep during and after a save of the file name.
// Only trust that held before is carried over, so a save never vouches for
// someone else's edit.
func (r Record) Saving(name string, before, after Contents) (during, done Record) {
	during, done = r, r
	if r.Approves(before) {
		during.Approved = []string{before.digest(), after.digest()}
		done.Approved = []string{after.digest()}
	}
	if r.wrote(before, name) {
		during.Written = append(slices.Clone(r.Written), after[name])
		done.Written = []string{after[name]}
		for other, sum := range after {
			if other != name && r.wrote(after, other) {
				done.Written = append(done.Written, sum)
			}
		}
	}

	return during, done
}

// Equal reports whether two records trust the same.
func (r Record) Equal(other Record) bool {
	return slices.Equal(r.Approved, other.Approved) && slices.Equal(r.Written, other.Written)
}

// wrote reports whether the file name is absent, or holds only the person's saves.
func (r Record) wrote(contents Contents, name string) bool {
	sum, exists := contents[name]

	return !exists || slices.Contains(r.Written, sum)
}
