package script

import "strings"

const digits = "0123456789"

type sed struct {
	cursor
	Effects
}

// Sed reads a program of GNU or BSD sed.
func Sed(program string) Effects {
	s := &sed{cursor: cursor{program}}
	for s.skip(" \t\n;"); !s.done() && !s.Opaque; s.skip(" \t\n;") {
		understood := s.addresses() && s.command()
		s.Opaque = s.Opaque || !understood
	}

	return s.Effects
}

func (s *sed) addresses() bool {
	ok := s.address()
	if s.skip(" \t"); s.peek() == ',' {
		s.next()
		s.skip(" \t")
		ok = ok && s.address()
	}
	s.skip(" \t!")

	return ok
}

func (s *sed) address() bool {
	if s.peek() != '/' && s.peek() != '\\' {
		s.skip(digits + "$~+")

		return true
	}
	if s.peek() == '\\' {
		s.next()
	}
	ok := s.bracketedExpression(s.next())
	s.skip("IM")

	return ok
}

func (s *sed) command() bool {
	switch name := s.next(); name {
	case '{', '}', '=', 'd', 'D', 'F', 'g', 'G', 'h', 'H', 'n', 'N', 'p', 'P', 'x', 'z':
	case 'l', 'q', 'Q':
		s.skip(" " + digits)
	case '#':
		s.until("\n")
	case ':', 'b', 't', 'T', 'v':
		// GNU ends a label here and BSD at the line's end, so this reads the most.
		s.skip(" \t")
		s.until(" \t\n;}")
	case 'a', 'i', 'c':
		s.text()
	case 'r', 'R':
		s.Reads = append(s.Reads, s.line())
	case 'w', 'W':
		s.Writes = append(s.Writes, s.line())
	case 'e':
		// Alone it runs the input, and sed decodes the escapes in its text.
		if command := s.text(); command == "" || strings.Contains(command, `\`) {
			s.RunsUnknown = true
		} else {
			s.Commands = append(s.Commands, command)
		}
	case 'y':
		delimiter := s.next()
		s.delimited(delimiter)
		_, ok := s.delimited(delimiter)

		return ok
	case 's':
		return s.substitution()
	default:
		return false
	}

	return true
}

func (s *sed) substitution() bool {
	delimiter := s.next()
	if !s.bracketedExpression(delimiter) {
		return false
	}
	if _, ok := s.delimited(delimiter); !ok {
		return false
	}
	flags := s.take(func(b byte) bool { return contains("gpiImMe \t"+digits, b) })
	s.RunsUnknown = s.RunsUnknown || strings.Contains(flags, "e")

	return true // A w flag reads the same as the w command.
}

func (s *sed) line() string {
	s.skip(" \t")

	return s.until("\n")
}

// text consumes the rest of a line that a backslash can continue.
func (s *sed) text() string {
	s.skip(" \t")
	rest := s.rest
	if text, ok := s.delimited('\n'); ok {
		return text
	}

	return rest
}
