//go:build !unix

package fleet

import "os/exec"

func detach(*exec.Cmd) {}
