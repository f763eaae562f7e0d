package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/clawopa/clawopa/permission"
)

var benchmarkLine = regexp.MustCompile(`(?m)^Benchmark(\S+)\s+\d+\s+([\d.]+) ns/op(?:\s+([\d.]+) median)?`)

// A figure is a Go benchmark's result, in microseconds.
type figure struct{ mean, median float64 }

// library runs the Go benchmarks and the peer's library on the same commands.
func (b *bench) library() error {
	var requests []byte
	for _, command := range b.commands {
		requests = append(append(requests, mustJSON(permission.Bash(command))...), '\n')
	}
	file := filepath.Join(b.home, "requests.jsonl")
	if err := os.WriteFile(file, requests, 0o600); err != nil {
		return err
	}
	figures := map[string]figure{}
	err := errors.Join(b.goBenchmarks(figures, file, "Decide|Rules", "2"), b.goBenchmarks(figures, file, "Parallel", "1,2"))
	if err != nil {
		return err
	}
	output, err := b.command(mustJSON(b.commands), "node", filepath.Join(b.peer, "peer.mjs")).Output()
	if err != nil {
		return err
	}
	peer, err := strconv.ParseFloat(string(bytes.TrimSpace(output)), 64)

	fmt.Println("\nIn process")
	fmt.Printf("  Decide: median %.0f µs; checkCommand: median %.0f µs; %.1f times as fast\n",
		figures["Decide-2"].median, peer, peer/figures["Decide-2"].median)
	for _, pair := range [][2]string{{"SettingsRules/10000-2", "SettingsRules/10-2"}, {"RegoRules/1000-2", "RegoRules/10-2"}} {
		many, few := figures[pair[0]], figures[pair[1]]
		fmt.Printf("  %s over %s: median %.2f, mean %.2f\n", pair[0], pair[1], many.median/few.median, many.mean/few.mean)
	}
	fmt.Printf("  two cores: %.2f times the throughput of one\n", figures["Parallel"].mean/figures["Parallel-2"].mean)

	return err
}

func (b *bench) goBenchmarks(figures map[string]figure, requests, pattern, cores string) error {
	command := b.command(nil, b.program("clawopa.test"), "-test.run=^$", "-test.bench="+pattern, "-test.cpu="+cores,
		fmt.Sprintf("-test.benchtime=%dx", max(2*len(b.commands), 10_000)))
	command.Env = append(command.Env, "CLAWOPA_BENCH_REQUESTS="+requests)
	output, err := command.Output()
	fmt.Printf("\n%s", output)
	for _, match := range benchmarkLine.FindAllStringSubmatch(string(output), -1) {
		nanoseconds, _ := strconv.ParseFloat(match[2], 64)
		median, _ := strconv.ParseFloat(match[3], 64) // Zero if the benchmark reports none.
		figures[match[1]] = figure{nanoseconds / 1000, median}
	}

	return err
}
