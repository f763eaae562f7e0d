// Package script reads sed and awk programs for what they do besides printing.
package script

// Effects are what a program does besides reading its input and printing.
type Effects struct {
	Reads, Writes []string
	// Commands is shell text that the program runs.
	Commands []string
	// Opaque is set when it does, or may do, something that is not listed.
	Opaque bool
	// RunsUnknown is set when that something is a shell command.
	RunsUnknown bool
	// ReadsEnvironment is set when it can print environment variables.
	ReadsEnvironment bool
}
