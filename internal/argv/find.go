package argv

import (
	"slices"
	"strings"

	"github.com/clawopa/clawopa/internal/catalog"
)

// A Nested is a command that find runs on what it finds.
type Nested struct {
	Words []Word
	// InFoundDir is set when it runs in the directory of each file.
	InFoundDir bool
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}

	return set
}

var (
	findSwitches = wordSet(`( ) ! , -a -and -o -or -not -true -false -print -print0 -ls -prune -quit -depth -d -xdev -mount
		-empty -readable -writable -executable -nouser -nogroup -daystart -noleaf -warn -nowarn -ignore_readdir_race
		-follow -delete -help --help -version --version`)
	findOptions = wordSet(`-name -iname -path -ipath -wholename -iwholename -regex -iregex -regextype -lname -ilname -type
		-xtype -maxdepth -mindepth -size -perm -user -group -uid -gid -links -inum -fstype -used -amin -atime -cmin -ctime
		-mmin -mtime -Bmin -Btime -newer -anewer -cnewer -samefile -printf -context`)
)

type finder struct {
	*parser

	starts []Word
	// narrowed is what the tests so far leave, while they are a plain conjunction.
	narrowed Selection
	plain    bool
}

// find reads `find [options] [start...] [expression]`.
func (p *parser) find() {
	f := &finder{parser: p, narrowed: Selection{Links: true}, plain: true}
	p.Described = true
	for len(p.rest) > 0 && slices.Contains([]string{"-H", "-L", "-P", "-E", "-X", "-s", "-x", "--"}, p.rest[0].Text) {
		p.note(p.take().Text)
	}
	for len(p.rest) > 0 && !strings.HasPrefix(p.rest[0].Text, "-") && !findSwitches[p.rest[0].Text] {
		f.starts = append(f.starts, p.take())
	}
	p.Operands = Strings(f.starts)
	p.OpenEnded = slices.ContainsFunc(f.starts, Word.Vague)
	if f.starts == nil {
		f.starts = Literal(".")
	}
	p.Follow = slices.ContainsFunc(p.all, func(w Word) bool { return w.Text == "-L" || w.Text == "-follow" })
	for _, start := range f.starts {
		p.Uses = append(p.Uses, Use{catalog.RoleList, start})
	}
	for len(p.rest) > 0 {
		f.primary(p.take())
	}
	p.Recursive = true
	if p.unlisted || p.splits && !slices.ContainsFunc(f.starts, Word.MayBeFlag) {
		p.Described, p.OpenEnded = false, p.OpenEnded || p.splits
		p.Context = addNew(p.Context, catalog.ContextAltered)
	}
}

func (f *finder) primary(word Word) {
	name := word.Text
	if strings.HasPrefix(name, "-") && word.Known() {
		f.note(name)
	}
	switch {
	case name == "-delete":
		for _, found := range f.found() {
			f.Uses = append(f.Uses, Use{catalog.RoleDelete, found})
		}
	case name == "-exec", name == "-ok", name == "-execdir", name == "-okdir":
		f.nested(strings.HasSuffix(name, "dir"))
	case name == "-fprint", name == "-fprint0", name == "-fls", name == "-fprintf":
		f.Uses = append(f.Uses, Use{catalog.RoleWrite, f.value(name)})
		if name == "-fprintf" {
			f.value(name)
		}
	case findOptions[name], strings.HasPrefix(name, "-newer") && word.Known():
		f.narrow(name, f.value(name))
	case findSwitches[name]:
		f.connective(name)
	default:
		f.unlisted, f.OpenEnded = true, f.OpenEnded || !word.Known()
	}
}

func (f *finder) value(name string) Word {
	if len(f.rest) == 0 {
		return Word{}
	}
	value := f.take()
	f.option(name, value)

	return value
}

// connective gives up narrowing where the expression stops being a conjunction.
func (f *finder) connective(name string) {
	switch name {
	case "-o", "-or", ",", "(":
		f.narrowed, f.plain = Selection{Links: true}, false
	case "!", "-not":
		if len(f.rest) > 1 && findOptions[f.rest[0].Text] {
			test := f.take().Text
			f.note(test)
			f.value(test)
		}
	}
}

func (f *finder) narrow(test string, value Word) {
	switch {
	case !f.plain || !value.Known():
	case test == "-name", test == "-iname":
		f.narrowed.Names = []string{value.Text}
	case test == "-type" && !strings.Contains(value.Text, "l") && !f.Follow:
		f.narrowed.Links = false
	}
}

// found returns a word for the files under each start that pass the tests so far.
func (f *finder) found() []Word {
	words := slices.Clone(f.starts)
	for i := range words {
		words[i].Below = new(f.narrowed)
	}

	return words
}

func (f *finder) nested(inFoundDir bool) {
	var command []Word
	for len(f.rest) > 0 {
		word := f.take()
		if word.Text == ";" || word.Text == "+" && len(command) > 0 && command[len(command)-1].Text == "{}" {
			break
		}
		command = append(command, word)
	}
	for _, found := range f.found() {
		words := slices.Clone(command)
		for i, word := range words {
			if word.Text == "{}" && i > 0 {
				words[i] = found
			} else if strings.Contains(word.Text, "{}") {
				// A file's name inside other text, such as a script, can be anything.
				words[i] = Word{Text: strings.ReplaceAll(word.Text, "{}", Hole), Source: word.String()}
			}
		}
		f.Nested = append(f.Nested, Nested{words, inFoundDir})
	}
}
