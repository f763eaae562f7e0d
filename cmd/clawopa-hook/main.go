// Command clawopa-hook is `clawopa hook` made fast: it hands the call to a
// resident engine, which it starts on demand. It needs clawopa beside it.
package main

import (
	"os"

	"github.com/clawopa/clawopa/internal/resident"
)

func main() { resident.Main(os.Args[1:]) }
