package mask

const (
	lower  = "abcdefghijklmnopqrstuvwxyz"
	upper  = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits = "0123456789"
	alnum  = lower + upper + digits
)

var (
	blankBytes     = setOf(" \t")
	lowerBytes     = setOf(lower)
	digitBytes     = setOf(digits)
	nameBytes      = setOf(alnum + "_-")
	dottedBytes    = setOf(alnum + "_-.")
	base64Bytes    = setOf(alnum + "+/=")
	authorityBytes = setOf(alnum + "_-.+=:@%~^!*").withNonASCII()
	// wordBytes are all that a mask may cover: none ends a shell word or starts an expansion.
	wordBytes = setOf(alnum + "_-.+/=:@%~^!*#?").withNonASCII()
)

type byteSet [256]bool

func setOf(members string) *byteSet {
	var set byteSet
	for i := range len(members) {
		set[members[i]] = true
	}

	return &set
}

func (s *byteSet) withNonASCII() *byteSet {
	for b := 0x80; b < len(s); b++ {
		s[b] = true
	}

	return s
}

// skip returns the end of the run of members that starts at from.
func (s *byteSet) skip(text string, from int) int {
	for from < len(text) && s[text[from]] {
		from++
	}

	return from
}

func (s *byteSet) covers(text string) bool { return s.skip(text, 0) == len(text) }
