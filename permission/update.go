package permission

// An Update is a change to permissions, in the JSON shape that Claude Code uses.
type Update struct {
	Type UpdateType `json:"type"`
	// Rules and Behavior belong to the three rule updates.
	Rules    []RuleValue `json:"rules,omitempty"`
	Behavior *Verdict    `json:"behavior,omitempty"`
	// Mode belongs to SetMode.
	Mode Mode `json:"mode,omitempty"`
	// Directories belongs to the two directory updates.
	Directories []string    `json:"directories,omitempty"`
	Destination Destination `json:"destination"`
}

// An UpdateType says what an update does.
type UpdateType string

// The update types.
const (
	AddRules          UpdateType = "addRules"
	ReplaceRules      UpdateType = "replaceRules"
	RemoveRules       UpdateType = "removeRules"
	SetMode           UpdateType = "setMode"
	AddDirectories    UpdateType = "addDirectories"
	RemoveDirectories UpdateType = "removeDirectories"
)

// A Destination is where an update is kept.
type Destination string

// The destinations. The first three are files; the rest last as long as the process.
const (
	ToUser    Destination = "userSettings"
	ToProject Destination = "projectSettings"
	ToLocal   Destination = "localSettings"
	ToSession Destination = "session"
	ToCommand Destination = "cliArg"
)

// A RuleValue is a permission rule in two parts.
type RuleValue struct {
	ToolName    string `json:"toolName"`
	RuleContent string `json:"ruleContent,omitempty"`
}

// String returns the rule as settings files spell it.
func (r RuleValue) String() string {
	if r.RuleContent == "" {
		return r.ToolName
	}

	return r.ToolName + "(" + r.RuleContent + ")"
}
