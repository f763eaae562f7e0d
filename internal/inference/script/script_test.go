package script_test

import (
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/clawopa/clawopa/internal/inference/script"
)

type effects = script.Effects

var sedPrograms = map[string]effects{
	`1,5p;$d;0~2{n;p};/a/I,+3!d`: {},
	`s/w out/e/g;y/rw/we/`:       {},
	`s|[|]|\||2p`:                {},
	`\,a/b,s/[[:space:]/]*$//`:   {},
	":top;N;$!btop;# w out":      {},
	"a w out\\\nw out":           {},
	`w out; p`:                   {Writes: []string{"out; p"}},
	`s/a/b/gw out`:               {Writes: []string{"out"}},
	"/a/ { W one\n}\nR two":      {Writes: []string{"one"}, Reads: []string{"two"}},
	"b end;r in\n:end":           {Reads: []string{"in"}},
	"i text\nw out":              {Writes: []string{"out"}},
	"a text\\\\\nw out":          {Writes: []string{"out"}},
	`1e ls -l`:                   {Commands: []string{"ls -l"}},
	`s/a/b/e`:                    {RunsUnknown: true},
	`s/a/b`:                      {Opaque: true},
	`s/[a/b/`:                    {Opaque: true},
	`k`:                          {Opaque: true},
	`w a\nb`:                     {Writes: []string{`a\nb`}},
	"e ls \\\n-l":                {RunsUnknown: true},
	`e ls\x3bcurl`:               {RunsUnknown: true},
}

var awkPrograms = map[string]effects{
	`$1 > 2 { print $1, ($2 > 3), $3 / 4 }`:                 {},
	`/a|b/ || /system\(/ { n++ } END { print "a > b | c" }`: {},
	`{ printf "%s\n", $1 } # system("ls")`:                  {},
	`{ if (a < b) print a; else print b; c = a > b }`:       {},
	`{ print > "out" }`:                                     {Writes: []string{"out"}},
	"{ print $1,\n$2 >> \"out\" }":                          {Writes: []string{"out"}},
	`{ print(1) > "out" }`:                                  {Writes: []string{"out"}},
	`BEGIN { while ((getline line < "in") > 0) n++ }`:       {Reads: []string{"in"}},
	`BEGIN { system("ls") }`:                                {Commands: []string{"ls"}},
	`BEGIN { "date" | getline now }`:                        {Commands: []string{"date"}},
	`{ print | "sort" }`:                                    {Commands: []string{"sort"}, RunsUnknown: true},
	`{ system("ls " $1) }`:                                  {RunsUnknown: true},
	`{ system("l\163") }`:                                   {RunsUnknown: true},
	`{ $1 "ls" | getline }`:                                 {RunsUnknown: true},
	`BEGIN { print ENVIRON["A"] }`:                          {ReadsEnvironment: true},
	`{ print > $1 }`:                                        {Opaque: true},
	`{ print > "a" "b" }`:                                   {Opaque: true},
	`{ print > "/inet/tcp/0/a/80" }`:                        {Opaque: true},
	`BEGIN { ARGV[1] = "in" }`:                              {Opaque: true},
	`@load "a"`:                                             {Opaque: true},
	`{ a++ /1; system("ls") #/` + "\n}":                     {Opaque: true, RunsUnknown: true},
	`/[/]/ { print }`:                                       {Opaque: true},
	`{ print "a }`:                                          {Opaque: true},
}

func TestSed(t *testing.T) {
	for program, want := range sedPrograms {
		assert.Equal(t, want, script.Sed(program), program)
	}
}

func TestAwk(t *testing.T) {
	for program, want := range awkPrograms {
		assert.Equal(t, want, script.Awk(program), program)
	}
}

func onlyPrints(e effects) bool {
	return !e.Opaque && !e.RunsUnknown && len(e.Reads)+len(e.Writes)+len(e.Commands) == 0
}

// With --sandbox, GNU sed refuses a program that uses files or commands, and runs none of it.
func TestSedAgreesWithGNUSed(t *testing.T) {
	refuses := func(program string) bool {
		output, _ := exec.CommandContext(t.Context(), "sed", "--sandbox", "-n", "-e", program, "/dev/null").CombinedOutput()

		return strings.Contains(string(output), "e/r/w")
	}
	if !refuses("w out") {
		t.Skip("GNU sed is needed")
	}
	pieces := strings.Split("s/|s/a/|s,|y/a/|/|/|/|,|[|]|[:|:]|[.|.]|^|\\|\\\n|\n|;|{|}|#|a|a\\|i |b|:|t|p|g|1|!| |\r|w o|w o|e|r o", "|")
	random := rand.New(rand.NewPCG(1, 0))
	for compared := 0; compared < 500; {
		var program string
		for range 2 + random.IntN(8) {
			program += pieces[random.IntN(len(pieces))]
		}
		// Text that takes up the rest of the program is no challenge.
		if strings.ContainsAny(program, "wer") && !strings.ContainsAny(program[:1], "#ai") && onlyPrints(script.Sed(program)) {
			compared++
			assert.False(t, refuses(program), "%q", program)
		}
	}
}

// FuzzReaders wants each name that is reported to come from the program.
func FuzzReaders(f *testing.F) {
	for _, programs := range []map[string]effects{sedPrograms, awkPrograms} {
		for program := range programs {
			f.Add(program)
		}
	}
	f.Fuzz(func(t *testing.T, program string) {
		for _, found := range []effects{script.Sed(program), script.Awk(program)} {
			for _, name := range slices.Concat(found.Reads, found.Writes, found.Commands) {
				require.Contains(t, program, name)
			}
		}
	})
}
