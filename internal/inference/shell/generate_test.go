package shell_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// A grammar maps a symbol to its productions, in which «symbol» is replaced in
// turn. The first production of each ends the recursion.
type grammar map[string][]string

var symbol = regexp.MustCompile(`«(\w+)»`)

func (g grammar) generate(random *rand.Rand, name string, depth int) string {
	// quoted_name is that symbol's text as one word.
	if inner, ok := strings.CutPrefix(name, "quoted_"); ok {
		return "'" + strings.ReplaceAll(g.generate(random, inner, depth), "'", `'\''`) + "'"
	}
	production := g[name][0]
	if depth > 0 || !strings.Contains(strings.Join(g[name], ""), "«"+name+"»") {
		production = g[name][random.IntN(len(g[name]))]
	}

	return symbol.ReplaceAllStringFunc(production, func(found string) string {
		return g.generate(random, strings.Trim(found, "«»"), depth-1)
	})
}

// everyday makes valid lines of the kinds that the analyser sets out to resolve.
// Its programs are stubs, and its files lie in the workspace or in home.
var everyday = grammar{
	"line": {`x=«value»; y=«value»; n=3; list=(«word» «word»); «command»`, `x=«value» y=«value» n=1 list=(); «command»` + "\n«command»"},
	"command": {
		`«simple»`, `«simple»`, `«simple»`, `«command»; «command»`, `«command» && «command»`, `«command» || «command»`,
		"«command»\n«command»", `«simple» | «simple»`, `«simple» |& «simple»`, `( «command» )`, `{ «command»; }`, `{ «command»; } «redirection»`,
		`«simple» & wait`, `! «simple»`, `time «simple»`, "«simple» # «comment»\n«simple»",
		`if «simple»; then «command»; else «command»; fi`, `if «simple»; then «assignment»; elif «simple»; then «command»; fi`,
		`for x in «word» «word»; do «command»; done`, `for n in 1 2; do «simple» || continue; «command»; done`,
		`for ((n = 0; n < 2; n++)); do «simple»; done`, `while no «word»; do «command»; done`, `until ok; do «simple»; break; done`,
		`case «word» in a*) «command»;; *) «simple»;; esac`, `[[ -n «word» ]] && «simple»`,
		`«assignment»; «command»`, `«assignment»; «simple»`, `«cd»; «simple»`, `«cd» && «command»`, `(«cd»; «simple»); «simple»`,
		`f() { «simple» "$@"; ok "$1" $2; }; f «word» «word»`, `g() { local x=«value»; «simple»; }; g`,
		`set -- «word» «word» «word»; ok "$@" $* "$*" "a$@b"; shift; ok "$1"`,
		`eval «quoted_simple»`, `/bin/bash -c «quoted_closed» name «word»`, `export x y; /bin/sh -c 'ok "$x" $y'`,
		`echo «quoted_closed» | /bin/bash`, `/bin/bash <<< «quoted_closed»`, "/bin/bash <<'END'\n«closed»\nEND\n«simple»",
		"«simple» <<END\n«text» $(«simple») «text»\nEND\n«simple»", "ok \"$(cat <<'END'\n«text»\n«text»\nEND\n)\"",
		"ok \"$(cat <<-END\n\t«text» $x\n\tEND\n)\"", `ok <(«simple») "$(«simple»)"`, "ok \"`ok a`\"",
	},
	"simple": {
		`«program» «word»`, `«program» «word» «word» «word»`, `«program» «word» «redirection»`, `«redirection» «program» «word»`,
		`v=«value» «program» «word»`, `x=«value» «program» "$x"`, `«wrapper» «program» «word» «word»`, "«program» \\\n  «word» \\\n«word»",
	},
	"closed":  {`ok «piece» "$1"`, `no a && ok b; ok «piece»`, `cd sub; ok * > out`},
	"program": {`ok`, `no`, `ok`, `no`, `"ok"`, `o\k`, `n''o`, `$'\x6fk'`, "o\\\nk", `{ok,first}`, `{,no}`, `$(echo ok)`},
	"wrapper": {`command`, `command --`, `/usr/bin/env`, `/usr/bin/env v=1`, `builtin command`},
	"assignment": {
		`x=«value»`, `y=«value»`, `x+=«value»`, `export y=«value»`, `declare x=«value»`, `list+=(«word»)`, `n=$((n + 1))`, `unset x`, `x=$y y=$x`,
	},
	"cd": {`cd sub`, `cd ~/work/other`, `cd missing`, `cd "$HOME/work/link"`, `cd -P ~/work/link`, `cd ~/work/sub/..`, `cd`, `cd .`, `pushd sub`},
	"redirection": {
		`> out`, `>> "log file"`, `2> err$((1 + 1))`, `&> both`, `>| ~/forced`, `2>&1`, `> /dev/null`, `< ~/work/a.txt`, `<<< «value»`, `3<> rw`, `>& dup`,
	},
	"word":  {`«piece»`, `«piece»«piece»`, `«expansion»`, `«expansion»«piece»`, `«piece»«expansion»`, `«pattern»`, `«brace»`, `«brace»«piece»`, `«expansion»«brace»`, `«tilde»`},
	"value": {`«piece»`, `«piece»«piece»`, `«tilde»`, `"a  b"`, `'*.txt'`, `sub/e.go`, `''`, `' a '`},
	"piece": {
		`a`, `-v`, `--name=b`, `b.c`, `'c d'`, `"e f"`, `''`, `""`, `\ `, `\$x`, `'$x'`, `"\$x \" \\ \a"`, `\\`, `\'`, `"'"`, `'\'`, `é`, `=`, `a#b`, `%s`, `:`, `,`,
		`$'g\th'`, `$'\101\x42\e\''`, `$"i"`, `'*'`, `\?`, `"a;b|c&d"`, "\"j\\\nk\"", "'l\\\nm'", `\~`, `"{a,b}"`, `{}`,
	},
	"expansion": {
		`$x`, `"$x"`, `${y}`, `"${y}"`, `"$x$y"`, `"$HOME"`, `"$PWD"`, `${IFS}`, `"${list[@]}"`, `${list[@]}`, `"${list[*]}"`, `"${list[1]}"`,
		`"${x%.go}"`, `${x##*/}`, `"${y/a/b}"`, `"${x:-default}"`, `${y:+set}`, `"${x:1:2}"`, `"${y^^}"`, `$((n * 2 - 1))`,
		`$(echo a b)`, `"$(echo "$x")"`, `"$(printf '%s-%s\n' a b c)"`, `"$(pwd)"`,
	},
	"pattern": {`*`, `*.txt`, `?.*`, `[ab].txt`, `[!a]*`, `.h*`, `*/`, `*/*.go`, `sub/*`, `link/*`, `s*/deep/f.go`, `nothing*`, `missing/*`, `"c "*`, `~/work/*.md`, `./*.txt`, `**`},
	"brace":   {`{a,b}`, `{,.bak}`, `{1..3}`, `{08..10}`, `{a..e..2}`, `{a,{b,c}}`, `{"a b",$x}`, `{a}`, `{*.txt,sub/*}`, `{~,a}/b`, `\{a,b}`, `{,}`},
	"tilde":   {`~`, `~/a`, `~+/b`, `"~"`, `~"/a"`, `a~`, `of=~/a`, `of=a:~/b`, `--of=~/a`, `~/"a b"`, `a:~/b`, `''~`},
	"comment": {`plain`, `it's`, `$(no)`, `ends in \`, `a \\`, `"; no`},
	"text":    {`plain`, `it's "so"`, `\$(no)`, `a\\b`, `(a) # b`, "one \\\n two", ` END`},
}

// tangled makes lines that are often not valid, from the pieces on which parsers
// disagree. It has no slash, dot or loop, so whatever a line means is harmless.
var tangled = grammar{
	"line": {`«junk»«junk»`, `ok «junk» «junk»`, `ok «junk»; no «junk»`, "ok «junk»\nno «junk»\nok «junk»", `x=«junk»; ok $x «junk»`},
	"junk": {
		`«atom»`, `«atom»«atom»`, `«junk»«junk»`, `«junk»«atom»«junk»`, `«junk» «junk»`, `'«junk»'`, `"«junk»"`, `$'«junk»'`,
		`$(ok «junk»)`, "`ok «junk»`", `${x:-«junk»}`, `"${x:-«junk»}"`, `${x#«junk»}`, `$((«junk»))`, `{«junk»,«junk»}`, `<(ok «junk»)`,
		`; no «junk»`, "\nno «junk»", " #«junk»\n", `; [[ a =~ «junk» ]]`, `; y=(«junk»)`, `; case a in a) ok «junk»;; esac`, `"$(echo «junk»)"`,
		" <<«delimiter»\n«junk»\nE\n", " <<«delimiter»\n«junk»E\n«junk»\nE\n", " <<«delimiter» «junk»\nE\n«junk»\nE\n",
	},
	"delimiter": {`E`, `E`, `'E'`, `"E"`, `\E`, `-E`, `''E`, `E""`},
	"atom": {
		`a`, `a`, ` `, ` `, `no`, `E`, "\n", "\nE\n", "\t", `\`, `\\`, "\\\n", `'`, `"`, "`", `#`, `$`, `$x`, `${x}`, `(`, `)`, `{`, `}`, `[`, `]`,
		`;`, `&`, `|`, `,`, `=`, `!`, `*`, `>`, `<`, `1`, `$(no)`, `; no;`, `\'`, `\"`, "\\`", `~`, `:`,
	},
}
