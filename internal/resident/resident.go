// Package resident is the hook's side of the resident engine: it finds the
// engine or starts one, and falls back to `clawopa hook` when none answers. It
// starts before every tool call, so it links as little as it can.
package resident

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/clawopa/clawopa/internal/hosts/protocol"
)

// What the client and the engine agree on besides the public API.
const (
	// DirHeader and EnvHeader hold the client's directory and environment in
	// base64, and RecordHeader the id of the call's audit record.
	DirHeader    = "Clawopa-Dir"
	EnvHeader    = "Clawopa-Env"
	RecordHeader = "Clawopa-Record"
	// RetryHeader is "true" if another engine may have recorded the call.
	RetryHeader = "Clawopa-Retry"
	// Heartbeat is how often an engine that is still working says so.
	Heartbeat = 400 * time.Millisecond
	// RetryFlag gives `clawopa hook` the record's id, and InheritFlag tells
	// `clawopa serve` that descriptor 3 is listening at that path.
	RetryFlag   = "retry-of"
	InheritFlag = "inherit-socket"
)

// margin is how long before the host's time-out the client gives up and denies.
const margin = 3 * time.Second

// A call is one run of the client.
type call struct {
	protocol.Invocation

	// program is the clawopa beside the client, and flags say what it loads.
	program  string
	flags    []string
	recordID string
	retry    bool
}

// Main does what `clawopa hook ARGS` does, and ends the process.
func Main(args []string) {
	c, understood := parse(args)
	if !understood {
		os.Exit(c.delegate(args))
	}
	var once sync.Once
	finish := func(output []byte) {
		once.Do(func() {
			if _, err := os.Stdout.Write(output); err != nil {
				os.Exit(2)
			}
			os.Exit(0)
		})
	}
	// A host runs the call when its hook is late, so whatever hangs, a deny comes first.
	deadline, unread := time.Now().Add(c.Host.Timeout()-margin), c.Invocation
	watchdog := time.AfterFunc(protocol.Deadline, func() { finish(unread.Refusal(errors.New("the payload did not arrive in time"))) })

	var err error
	if c.Payload, err = io.ReadAll(io.LimitReader(os.Stdin, protocol.MaxPayload+1)); err != nil {
		finish(c.Refusal(err))
	}
	watchdog.Stop()
	if output, err := c.askEngine(deadline); err == nil {
		finish(output)
	}
	finish(c.fallBack(args, deadline))
}

// parse leaves to clawopa any command line but HOST followed by flags.
func parse(args []string) (*call, bool) {
	c := &call{recordID: newRecordID()}
	if self, err := os.Executable(); err == nil {
		c.program = filepath.Join(filepath.Dir(self), "clawopa")
	}
	if runtime.GOOS == "windows" {
		c.program += ".exe"
	}
	if len(args) == 0 || slices.Contains(args, "--help") || slices.Contains(args, "-h") {
		return c, false
	}
	var err error
	c.Host, err = protocol.ParseHost(args[0])
	c.flags = args[1:]
	if len(c.flags) > 0 && c.flags[0] == "--monitor" {
		c.Monitor, c.flags = true, c.flags[1:]
	}

	// Anywhere else, only the real parser can tell the flag from a value.
	return c, err == nil && !slices.ContainsFunc(c.flags, func(flag string) bool { return strings.HasPrefix(flag, "--monitor") })
}

// newRecordID returns a random UUID.
func newRecordID() string {
	a, b := rand.Uint64(), rand.Uint64()

	return fmt.Sprintf("%08x-%04x-4%03x-%04x-%012x", a>>32, a>>16&0xffff, a&0xfff, 0x8000|b>>50, b&(1<<48-1))
}

func (c *call) delegate(args []string) int {
	hook := exec.Command(c.program, append([]string{"hook"}, args...)...)
	hook.Stdin, hook.Stdout, hook.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := hook.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "clawopa-hook:", err)

		return 2
	}

	return 0
}

// fallBack has a new clawopa process decide the call.
func (c *call) fallBack(args []string, deadline time.Time) []byte {
	ctx, cancel := context.WithDeadline(context.Background(), deadline)
	defer cancel()
	hook := exec.CommandContext(ctx, c.program, append([]string{"hook", "--" + RetryFlag, c.recordID}, args...)...)
	var complaint bytes.Buffer
	hook.Stdin, hook.Stderr, hook.WaitDelay = bytes.NewReader(c.Payload), &complaint, time.Second
	output, err := hook.Output()
	if err != nil {
		firstLine, _, _ := bytes.Cut(complaint.Bytes(), []byte("\n"))

		return c.Refusal(fmt.Errorf("%s: %w %s", c.program, errors.Join(ctx.Err(), err), firstLine))
	}

	return output
}
