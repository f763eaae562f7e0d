package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clawopa/clawopa/permission"
)

var residentLine = regexp.MustCompile(`(?m)^(VmHWM|VmRSS|RssAnon):\s+(\d+ kB)`)

// memory has `clawopa serve` decide and record the traffic again and again, in
// many sessions and workspaces. It reads Linux's /proc.
func (b *bench) memory(decisions int) error {
	socket := filepath.Join(b.home, "run", "socket")
	serve := b.command(nil, b.program("clawopa"), "serve", "--socket", socket)
	if err := serve.Start(); err != nil {
		return err
	}
	defer func() { _ = errors.Join(serve.Process.Signal(os.Interrupt), serve.Wait()) }()
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(50 * time.Millisecond) {
		if _, err := os.Stat(socket); err == nil {
			break
		}
	}
	client := &http.Client{Transport: &http.Transport{
		DialContext: func(context.Context, string, string) (net.Conn, error) { return net.Dial("unix", socket) },
	}}

	const samples = 10
	for sample := range samples {
		if err := b.decideMany(client, sample*decisions/samples, (sample+1)*decisions/samples); err != nil {
			return err
		}
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", serve.Process.Pid))
		if err != nil {
			return err
		}
		fmt.Printf("after %7d decisions:", (sample+1)*decisions/samples)
		for _, match := range residentLine.FindAllSubmatch(status, -1) {
			fmt.Printf("  %s %s", match[1], match[2])
		}
		fmt.Println()
		full, _ := filepath.Glob(filepath.Join(b.home, ".local/state/clawopa/audit.*.jsonl"))
		for _, name := range full {
			_ = os.Remove(name) // A million records would take gigabytes.
		}
	}

	return nil
}

func (b *bench) decideMany(client *http.Client, from, to int) error {
	var (
		next    atomic.Int64
		clients errgroup.Group
	)
	next.Store(int64(from))
	for range 2 {
		clients.Go(func() (err error) {
			for n := int(next.Add(1)); n <= to && err == nil; n = int(next.Add(1)) {
				err = b.decide(client, n)
			}

			return err
		})
	}

	return clients.Wait()
}

func (b *bench) decide(client *http.Client, n int) error {
	session := permission.Session{ID: fmt.Sprint(n / 100), Workspace: fmt.Sprint(b.project, n/1000)}
	request := permission.Request{Call: permission.Bash(b.commands[n%len(b.commands)]), Session: session}
	response, err := client.Post("http://clawopa/v1/decide", "application/json", bytes.NewReader(mustJSON(request)))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && (response.StatusCode != http.StatusOK || bytes.Contains(answer, []byte(`"basis":"error"`))) {
		err = fmt.Errorf("decision %d failed: %s", n, answer)
	}

	return err
}
