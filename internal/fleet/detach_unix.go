//go:build unix

package fleet

import (
	"os/exec"
	"syscall"
)

// detach lets the command outlive a host that ends its hook's process group.
func detach(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
