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
	// Untrusted means that they were never accepted.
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
	// Saved holds the values that the person saved. They count whatever else their file holds.
	Saved []Value `json:"saved,omitempty"`
}

// A Value is a rule, a directory or a mode in the file of one source.
type Value struct {
	Source string `json:"source"`
	Key    string `json:"key"`
	Text   string `json:"text"`
}

// Status compares contents with the record.
func (r Record) Status(contents Contents) Status {
	switch {
	case len(contents) == 0:
		return Empty
	case slices.Contains(r.Approved, contents.digest()):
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

// Saving returns the records to keep during and after a save that adds some
// values and drops others. Only trust that held before is carried over, so a
// save never vouches for someone else's edit.
func (r Record) Saving(before, after Contents, added []Value, dropped func(Value) bool) (during, done Record) {
	during = r
	if slices.Contains(r.Approved, before.digest()) {
		during.Approved = []string{before.digest(), after.digest()}
		r.Approved = []string{after.digest()}
	}
	for _, value := range added {
		if !slices.Contains(during.Saved, value) {
			during.Saved = append(slices.Clip(during.Saved), value)
		}
	}

	return during, Record{Approved: r.Approved, Saved: slices.DeleteFunc(slices.Clone(during.Saved), dropped)}
}

// Equal reports whether two records trust the same.
func (r Record) Equal(other Record) bool {
	return slices.Equal(r.Approved, other.Approved) && slices.Equal(r.Saved, other.Saved)
}
