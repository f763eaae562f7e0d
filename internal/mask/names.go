package mask

import (
	"slices"
	"strings"
)

// secretEndings end the name of a secret, in any case and with any separators.
var secretEndings = []string{
	"password", "passwd", "passphrase", "secret", "token", "credential", "credentials", "authorization", "cookie",
	"apikey", "accesskey", "accountkey", "secretkey", "privatekey", "signingkey", "encryptionkey", "masterkey",
	"secretkeybase", "signature",
}

// secretLastWords count only as whole words: "DB_PASS", but not "bypass".
var secretLastWords = []string{"pass", "pwd", "auth", "pat", "sig"}

// isSecretName reports whether a variable, flag, header or JSON key so named holds a secret.
func isSecretName(name string) bool {
	if strings.HasPrefix(name, "--no-") || name == "PASS" {
		return false // A switch, and a line of test output.
	}
	// In lower case this is too often a sort key or an issue key.
	if strings.HasSuffix(name, "_KEY") {
		return true
	}
	var buffer [16]byte
	start, lastWord := len(buffer), 0
	for i := len(name) - 1; i >= 0 && start > 0; i-- {
		if b := name[i]; b != '_' && b != '-' && b != '.' {
			start--
			buffer[start] = b | ('a' - 'A')
		} else if lastWord == 0 {
			lastWord = start
		}
	}
	tail := string(buffer[start:])
	for _, ending := range secretEndings {
		if strings.HasSuffix(tail, ending) {
			return true
		}
	}

	return slices.Contains(secretLastWords, string(buffer[max(start, lastWord):]))
}

func isSecretFlag(word string) bool {
	return strings.HasPrefix(word, "-") && nameBytes.covers(word) && isSecretName(word)
}

// isLoginFlag reports whether word is a flag that takes "user:password", as curl's do.
func isLoginFlag(word string) bool { return word == "-u" || word == "--user" || word == "--proxy-user" }
