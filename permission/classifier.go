package permission

import (
	"context"
	"fmt"
	"slices"
)

// A Classifier judges a call that the policy would leave to a person. It
// returns promptly once ctx is done. After an error, the person is asked.
type Classifier interface {
	Classify(ctx context.Context, query ClassifierQuery) (Classification, error)
}

// ClassifierFunc makes a function a Classifier.
type ClassifierFunc func(context.Context, ClassifierQuery) (Classification, error)

// Classify calls f.
func (f ClassifierFunc) Classify(ctx context.Context, query ClassifierQuery) (Classification, error) {
	return f(ctx, query)
}

// A ClassifierQuery asks about one call. Only Guidance is the operator's: all
// other text may come from the agent, and may hold secrets.
type ClassifierQuery struct {
	Call    Call
	Actions []Action
	// Summary is a tool's own account of the call. When set, a model is shown
	// it in place of the call's input.
	Summary   string
	Workspace string
	Guidance  Guidance
	// History holds the session's recent calls, the oldest first.
	History []PastCall
	// ApproveOnly narrows the question to whether Guidance.Allow describes the
	// call. No default descriptions apply, and the verdict is allow or ask.
	ApproveOnly bool
}

// Guidance is what an operator tells a classifier, in plain words. A list that
// is not nil replaces the default one.
type Guidance struct {
	// Allow describes calls that may run.
	Allow []string `json:"allow,omitzero"`
	// SoftDeny describes calls that the classifier should refuse.
	SoftDeny []string `json:"soft_deny,omitzero"`
	// Environment describes the setting: which hosts are trusted, what is production.
	Environment []string `json:"environment,omitzero"`
}

// A PastCall is an earlier call of the session, and how it ended.
type PastCall struct {
	Tool string `json:"tool"`
	// Input is the text of its arguments, masked and perhaps shortened.
	Input   string  `json:"input"`
	Verdict Verdict `json:"decision"`
}

// A Classification is a classifier's answer. The zero value settles nothing.
type Classification struct {
	Verdict Verdict `json:"decision"`
	// Reason is a model's text, and has to be escaped for wherever it is shown.
	Reason     string     `json:"reason"`
	Confidence Confidence `json:"confidence"`
}

// Settles reports whether c stands in for a person's answer: it allows or
// denies, with high confidence.
func (c Classification) Settles() bool {
	return c.Confidence == HighConfidence && (c.Verdict == Allow || c.Verdict == Deny)
}

// Confidence is how sure a classifier is. The zero value is low.
type Confidence int

// The degrees of confidence.
const (
	LowConfidence Confidence = iota
	MediumConfidence
	HighConfidence
)

var confidenceNames = []string{LowConfidence: "low", MediumConfidence: "medium", HighConfidence: "high"}

func (c Confidence) String() string {
	if c < LowConfidence || c > HighConfidence {
		c = LowConfidence
	}

	return confidenceNames[c]
}

// MarshalText writes "low", "medium" or "high".
func (c Confidence) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "low", "medium" or "high".
func (c *Confidence) UnmarshalText(text []byte) error {
	index := slices.Index(confidenceNames, string(text))
	if index < 0 {
		return fmt.Errorf("unknown confidence %q: use high, medium or low", text)
	}
	*c = Confidence(index)

	return nil
}
