// Package openai classifies tool calls with a model behind the OpenAI Chat
// Completions API, which Ollama and llama.cpp also serve.
package openai

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"

	"github.com/clawopa/clawopa/internal/classify"
	"github.com/clawopa/clawopa/permission"
)

// Config says which model to ask. No key or address is taken from the environment.
type Config struct {
	// BaseURL is required, and comes with its version: "https://api.openai.com/v1".
	BaseURL string
	// APIKey is sent only to BaseURL, and only over https or to loopback. A local server may need none.
	APIKey string
	// Model is required.
	Model string
	// Timeout bounds one classification with its retry. Zero means 15 seconds.
	Timeout time.Duration
	// Transport defaults to http.DefaultTransport.
	Transport http.RoundTripper
}

// New returns a classifier that is safe for concurrent use. It makes no request.
func New(config Config) (permission.Classifier, error) {
	endpoint := classify.Endpoint(config)
	client, err := endpoint.Client()
	if err != nil {
		return nil, err
	}
	options := []option.RequestOption{
		option.WithBaseURL(config.BaseURL),
		option.WithHTTPClient(client),
		option.WithMaxRetries(classify.Retries),
	}
	if config.APIKey != "" {
		options = append(options, option.WithAPIKey(config.APIKey))
	}
	// Unlike sdk.NewClient, a lone service looks for no credentials of its own.
	completions := sdk.NewChatCompletionService(options...)

	return classify.New(endpoint, func(ctx context.Context, prompt classify.Prompt) (string, error) {
		completion, err := completions.New(ctx, sdk.ChatCompletionNewParams{
			Model:               config.Model,
			MaxCompletionTokens: sdk.Int(classify.MaxReplyTokens),
			Messages:            []sdk.ChatCompletionMessageParamUnion{sdk.SystemMessage(prompt.System), sdk.UserMessage(prompt.User)},
			ResponseFormat:      sdk.ChatCompletionNewParamsResponseFormatUnion{OfJSONObject: &sdk.ResponseFormatJSONObjectParam{}},
		})
		if err != nil {
			return "", err
		}

		return finishedText(completion)
	}), nil
}

func finishedText(completion *sdk.ChatCompletion) (string, error) {
	if completion == nil || len(completion.Choices) != 1 {
		return "", errors.New("the response does not hold exactly one choice")
	}
	choice := &completion.Choices[0]
	if choice.FinishReason != "stop" {
		return "", fmt.Errorf("the model did not finish: finish reason %q", choice.FinishReason)
	}

	return choice.Message.Content, nil
}
