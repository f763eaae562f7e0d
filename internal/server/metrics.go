package server

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/clawopa/clawopa/permission"
)

// Metrics count for Prometheus. No label holds text that an agent or a policy chose.
type Metrics struct {
	registry  *prometheus.Registry
	decisions *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

// NewMetrics returns metrics that have counted nothing.
func NewMetrics() *Metrics {
	m := &Metrics{
		registry: prometheus.NewRegistry(),
		decisions: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "clawopa_decisions_total", Help: "Decisions, by verdict and basis.",
		}, []string{"decision", "basis"}),
		durations: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "clawopa_request_duration_seconds", Help: "Time to answer a request, by route.",
			Buckets: prometheus.ExponentialBuckets(0.000125, 2, 15),
		}, []string{"route"}),
	}
	m.registry.MustRegister(m.decisions, m.durations,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))

	return m
}

// Count notes a decision.
func (m *Metrics) Count(decision permission.Decision) {
	m.decisions.WithLabelValues(decision.Verdict.String(), string(decision.Basis)).Inc()
}

func (m *Metrics) timed(route string, next http.HandlerFunc) http.Handler {
	durations := m.durations.WithLabelValues(route)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start := time.Now()
		next(w, r)
		durations.Observe(time.Since(start).Seconds())
	})
}

func (m *Metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
