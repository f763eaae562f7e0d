package prompter

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/clawopa/clawopa/permission"
)

// A Script is a prompter for tests. It is safe for concurrent use.
type Script struct {
	mu        sync.Mutex
	answers   []permission.Answer
	questions []permission.Question
}

// Scripted returns a prompter that gives answers in order and then fails.
func Scripted(answers ...permission.Answer) *Script {
	return &Script{answers: slices.Clone(answers)}
}

// Prompt records the question and gives the next answer.
func (s *Script) Prompt(ctx context.Context, question permission.Question) (permission.Answer, error) {
	if err := ctx.Err(); err != nil {
		return permission.Answer{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()

	s.questions = append(s.questions, question)
	if len(s.questions) > len(s.answers) {
		return permission.Answer{}, fmt.Errorf("the script has no answer for question %d", len(s.questions))
	}

	return s.answers[len(s.questions)-1], nil
}

// Questions returns the questions asked so far.
func (s *Script) Questions() []permission.Question {
	s.mu.Lock()
	defer s.mu.Unlock()

	return slices.Clone(s.questions)
}
