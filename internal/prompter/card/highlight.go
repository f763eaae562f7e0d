package card

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A language is enough of a grammar to colour a diff. Chroma is not used:
// importing it slows every start of the program, prompt or not.
type language struct {
	// names are file extensions and whole file names, in lower case.
	names    string
	comment  string
	quoted   string
	keywords string
}

const (
	slashComment = `//.*|/\*[\s\S]*?(?:\*/|\z)`
	hashComment  = `(?:^|\s)#.*`
	doubleQuoted = `"(?:\\.|[^"\\\n])*"?`
	quoted       = doubleQuoted + `|\B'(?:\\.|[^'\\\n])*'?`
	character    = `|'(?:\\.|[^'\\\n])'`
	backQuoted   = "|`[^`]*`?"
	tripleQuoted = `"""[\s\S]*?(?:"""|\z)|'''[\s\S]*?(?:'''|\z)|`
)

var languages = []language{
	{
		".go", slashComment, quoted + backQuoted,
		"break case chan const continue default defer else false for func go goto if import interface map nil package range return select struct switch true type var",
	},
	{
		".js .jsx .mjs .cjs .ts .tsx", slashComment, quoted + backQuoted,
		"async await break case catch class const continue default else enum export extends false finally for from function if import in interface let new null of return switch this throw true try type typeof undefined var while yield",
	},
	{
		".py .pyi", hashComment, tripleQuoted + quoted,
		"False None True and as assert async await break class continue def del elif else except finally for from if import in is lambda not or pass raise return try while with yield",
	},
	{
		".rs", slashComment, doubleQuoted + character,
		"as async await break const continue else enum false fn for if impl in let loop match mod move mut pub return self static struct trait true type unsafe use where while",
	},
	{
		".c .h .cc .cpp .hpp .cs .java .kt .scala .swift .dart .php", slashComment, quoted,
		"break case catch class const continue default do else enum extends false final for fun func function if import interface let namespace new null package private protected public return static struct switch this throw true try typedef using val var void while",
	},
	{
		".rb gemfile rakefile", hashComment, quoted,
		"begin case class def do else elsif end ensure false if module nil require rescue return self true unless when while yield",
	},
	{
		".sh .bash .zsh .bashrc .zshrc .profile .mk makefile", hashComment, quoted,
		"case do done elif else esac export fi for function if in local return then until while",
	},
	{"dockerfile", hashComment, quoted, "ADD ARG CMD COPY ENTRYPOINT ENV EXPOSE FROM RUN USER VOLUME WORKDIR"},
	{".rego", hashComment, doubleQuoted + backQuoted, "as contains default else every false if import in not null package some true with"},
	{
		".sql", `--.*|/\*[\s\S]*?(?:\*/|\z)`, quoted,
		"ALTER AND BY CREATE DELETE DROP FROM GROUP INSERT INTO JOIN NOT NULL ON OR ORDER SELECT SET TABLE UPDATE VALUES WHERE",
	},
	{".json .jsonc .jsonl", slashComment, doubleQuoted, "true false null"},
	{".yaml .yml .toml .ini .cfg .conf .env .tf", hashComment, quoted, "true false null"},
	{".css .scss", `/\*[\s\S]*?(?:\*/|\z)`, quoted, "important media import"},
	{".html .xml .svg .vue", `<!--[\s\S]*?(?:-->|\z)`, doubleQuoted, "script style iframe form"},
}

func (l language) pieces(text string) []Piece {
	token := regexp.MustCompile(`(` + l.comment + `)|(` + l.quoted + `)|(\d[\w.]*)|\w+`)
	keywords := strings.Fields(l.keywords)

	var pieces []Piece
	done := 0
	for _, match := range token.FindAllStringSubmatchIndex(text, -1) {
		piece := Piece{Text: text[match[0]:match[1]]}
		switch {
		case match[2] >= 0:
			piece.Style = Comment
		case match[4] >= 0:
			piece.Style = String
		case match[6] >= 0:
			piece.Style = Number
		case slices.Contains(keywords, piece.Text):
			piece.Style = Keyword
		default:
			continue
		}
		pieces, done = append(pieces, Piece{Text: text[done:match[0]]}, piece), match[1]
	}

	return append(pieces, Piece{Text: text[done:]})
}

// maxHighlighted keeps a large file from delaying the prompt.
const maxHighlighted = 128 << 10

// highlight colours text as the language of path. The pieces always add up to text.
func highlight(path, text string) []Piece {
	name := strings.ToLower(filepath.Base(path))
	index := slices.IndexFunc(languages, func(l language) bool {
		names := strings.Fields(l.names)

		return slices.Contains(names, name) || slices.Contains(names, filepath.Ext(name))
	})
	if index < 0 || len(text) > maxHighlighted {
		return []Piece{{Text: text}}
	}

	return languages[index].pieces(text)
}
