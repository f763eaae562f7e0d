package clawopa_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa"
	"github.com/clawopa/clawopa/internal/request"
	"github.com/clawopa/clawopa/permission"
)

// traffic returns the calls in the request file that $CLAWOPA_BENCH_REQUESTS names, or a few typical ones.
func traffic(b *testing.B) (calls []permission.Call) {
	b.Helper()
	file, err := os.Open(cmp.Or(os.Getenv("CLAWOPA_BENCH_REQUESTS"), filepath.Join("bench", "sample.jsonl")))
	require.NoError(b, err)
	defer file.Close()
	requests := request.NewReader(file)
	for next, err := requests.Next(); err == nil; next, err = requests.Next() {
		calls = append(calls, next.Call)
	}
	require.NotEmpty(b, calls)

	return calls
}

func benchmarkDecide(b *testing.B, options ...clawopa.Option) {
	b.Helper()
	calls, engine := traffic(b), newEngine(b, options...)
	var times []time.Duration
	b.ReportAllocs()
	for b.Loop() {
		start := time.Now()
		_, err := engine.Decide(b.Context(), calls[len(times)%len(calls)], permission.Session{})
		times = append(times, time.Since(start))
		require.NoError(b, err)
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "p99-µs")
}

func BenchmarkDecide(b *testing.B) { benchmarkDecide(b) }

func BenchmarkSettingsRules(b *testing.B) {
	for _, count := range []int{10, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var rules permission.Rules
			for i := range count / 5 {
				rules.Allow = append(rules.Allow, fmt.Sprintf("Bash(tool%d build:*)", i), fmt.Sprintf("Bash(git task%d:*)", i))
				rules.Ask = append(rules.Ask, fmt.Sprintf("WebFetch(domain:host%d.example)", i))
				rules.Deny = append(rules.Deny, fmt.Sprintf("Bash(tool%d wipe:*)", i), fmt.Sprintf("Read(./vault%d/**)", i))
			}
			benchmarkDecide(b, clawopa.WithDefaults(permission.Session{Rules: rules}))
		})
	}
}

func BenchmarkRegoRules(b *testing.B) {
	for _, count := range []int{10, 1_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var module strings.Builder
			module.WriteString("package clawopa.rules.many\n")
			for i := range count {
				fmt.Fprintf(&module, "deny contains \"no tool%d\" if input.action.program == \"tool%[1]d\"\n", i)
			}
			benchmarkDecide(b, clawopa.WithPolicyFS("many", fstest.MapFS{"many.rego": {Data: []byte(module.String())}}))
		})
	}
}

// With -cpu 1,2 this shows how throughput grows with cores.
func BenchmarkParallel(b *testing.B) {
	calls, engine := traffic(b), newEngine(b)
	var next atomic.Int64
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			if _, err := engine.Decide(b.Context(), calls[int(next.Add(1))%len(calls)], permission.Session{}); err != nil {
				b.Error(err)
			}
		}
	})
}
