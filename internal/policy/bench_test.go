package policy

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// Every cold start pays this.
func BenchmarkCompile(b *testing.B) {
	for b.Loop() {
		_, err := compile(nil)
		require.NoError(b, err)
	}
}
