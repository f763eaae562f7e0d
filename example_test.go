package clawopa_test

import (
	"context"
	"fmt"
	"log"

	"github.com/clawopa/clawopa"
	"github.com/clawopa/clawopa/permission"
)

func ExampleGate_Run() {
	ctx := context.Background()
	engine, err := clawopa.New(ctx)
	if err != nil {
		log.Fatal(err)
	}
	gate := engine.Gate(permission.Session{Rules: permission.Rules{Deny: []string{"Bash(git push:*)"}}}, nil)
	execute := func(_ context.Context, call clawopa.Allowed) (string, error) { return "ran " + string(call.Input), nil }

	for _, command := range []string{"git status", "env git -C api push"} {
		if result, err := gate.Run(ctx, permission.Bash(command), execute); err == nil {
			fmt.Println(result)
		}
	}
	fmt.Println(gate.Denials()[0].Decision.Reason)
	// Output:
	// ran {"command":"git status"}
	// git push is denied by Bash(git push:*) from the session
}
