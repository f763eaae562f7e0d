package remote

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/clawopa/clawopa/permission"
)

// excerpts withholds the lines that a diff would not show. Each is replaced by
// a numbered placeholder, so the diff and its line numbers stay the same.
func excerpts(changes []permission.Change) []permission.Change {
	changes = slices.Clone(changes)
	for i, change := range changes {
		var before, after strings.Builder
		both := func(text string) { before.WriteString(text); after.WriteString(text) }

		withheld, done, leading := 0, 0, 0
		for _, edit := range udiff.Lines(change.Before, change.After) {
			unchanged := slices.Collect(strings.Lines(change.Before[done:edit.Start]))
			for n, line := range unchanged {
				if n >= leading && n < len(unchanged)-udiff.DefaultContextLines {
					withheld++
					line = fmt.Sprintf("⋯%d\n", withheld)
				}
				both(line)
			}
			before.WriteString(change.Before[edit.Start:edit.End])
			after.WriteString(edit.New)
			done, leading = edit.End, udiff.DefaultContextLines
		}
		rest := slices.Collect(strings.Lines(change.Before[done:]))
		both(strings.Join(rest[:min(leading, len(rest))], ""))

		changes[i].Before, changes[i].After = before.String(), after.String()
	}

	return changes
}
