package terminal

import (
	"context"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/clawopa/clawopa/internal/prompter/card"
	"github.com/clawopa/clawopa/permission"
)

type stage int

const (
	arriving stage = iota
	choosing
	editing
	explaining
)

// arrival is how long keys are ignored, so that an Enter typed ahead, or meant
// for the last question, approves nothing.
const arrival = 250 * time.Millisecond

type arrived struct{}

// A dialog is the state of one question on the screen.
type dialog struct {
	ctx     context.Context
	card    card.Card
	draft   card.Draft
	tool    *diffTool
	choices []choice

	stage    stage
	selected int
	mode     permission.Mode
	editor   editor
	problem  string
	answer   *permission.Answer

	width, height int
	body          []line
	scrolled      int
}

func newDialog(ctx context.Context, question permission.Question, tool *diffTool) *dialog {
	shown := card.New(question)

	return &dialog{ctx: ctx, card: shown, draft: card.NewDraft(question), tool: tool, choices: choices(shown), mode: shown.Mode}
}

func (d *dialog) Init() tea.Cmd {
	return tea.Tick(arrival, func(time.Time) tea.Msg { return arrived{} })
}

func (d *dialog) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if d.answer != nil {
		return d, nil
	}

	var cmd tea.Cmd
	switch msg := msg.(type) {
	case arrived:
		d.stage = choosing
	case tea.WindowSizeMsg:
		d.width, d.height = msg.Width, msg.Height
		d.body = d.layOutBody()
	case diffToolFailed:
		d.problem = "The diff tool failed: " + msg.err.Error()
	case tea.KeyPressMsg:
		cmd = d.press(msg)
	case tea.PasteMsg:
		if d.typing() {
			d.editor.insert(msg.Content)
		}
	}
	d.scrolled = max(min(d.scrolled, len(d.body)-d.bodyHeight()), 0)

	return d, cmd
}

func (d *dialog) typing() bool { return d.stage == editing || d.stage == explaining }

func (d *dialog) press(key tea.KeyPressMsg) tea.Cmd {
	if d.stage == arriving {
		return nil
	}
	permission.Engage(d.ctx)
	d.problem = ""

	switch {
	case key.String() == "ctrl+c":
		d.mode = d.card.Mode

		return d.finish(permission.Answer{})
	case d.typing():
		return d.pressInEditor(key)
	}

	return d.pressInMenu(key.String())
}

func (d *dialog) pressInMenu(key string) tea.Cmd {
	if index := slices.IndexFunc(d.choices, func(c choice) bool { return c.key == key }); index >= 0 {
		return d.choose(d.choices[index])
	}

	switch key {
	case "enter":
		return d.choose(d.choices[d.selected])
	case "down", "right", "tab":
		d.selected = (d.selected + 1) % len(d.choices)
	case "up", "left":
		d.selected = (d.selected + len(d.choices) - 1) % len(d.choices)
	case "shift+tab":
		if modes := d.card.Modes; len(modes) > 0 {
			d.mode = modes[(slices.Index(modes, d.mode)+1)%len(modes)]
		}
	case "pgdown", "space":
		d.scrolled += d.bodyHeight()
	case "pgup", "b":
		d.scrolled -= d.bodyHeight()
	case "j":
		d.scrolled++
	case "k":
		d.scrolled--
	case "home":
		d.scrolled = 0
	case "end":
		d.scrolled = len(d.body)
	case "d":
		return d.openDiffTool()
	}

	return nil
}

func (d *dialog) openDiffTool() tea.Cmd {
	if !d.tool.available() {
		return nil
	}
	cmd, err := d.tool.open(d.ctx)
	if err != nil {
		return func() tea.Msg { return diffToolFailed{err} }
	}

	return cmd
}

func (d *dialog) choose(chosen choice) tea.Cmd {
	if chosen.opens == arriving {
		return d.finish(chosen.answer)
	}

	d.stage, d.editor = chosen.opens, editor{}
	if d.stage == editing {
		d.editor.before = d.draft.Text
	}

	return nil
}

func (d *dialog) pressInEditor(key tea.KeyPressMsg) tea.Cmd {
	switch key.String() {
	case "esc":
		d.stage = choosing
	case "enter":
		return d.submit(d.editor.text())
	default:
		d.editor.press(key)
	}

	return nil
}

func (d *dialog) submit(text string) tea.Cmd {
	if d.stage == explaining {
		var refusal permission.Answer
		if text = strings.TrimSpace(text); text != "" {
			refusal.Feedback = permission.Text(text)
		}

		return d.finish(refusal)
	}

	input, err := d.draft.Input(text)
	if err != nil {
		d.problem = "Not sent: " + err.Error()

		return nil
	}

	return d.finish(permission.Answer{Approved: true, Input: input})
}

func (d *dialog) finish(answer permission.Answer) tea.Cmd {
	if d.mode != d.card.Mode {
		answer.Mode = d.mode
	}
	d.answer = &answer

	return tea.Quit
}
