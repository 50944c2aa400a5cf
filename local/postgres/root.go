package postgres

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
)

// Postgres refuses to run as root, so root runs it as nobody.
const nobody = 65534

func handOver(dir string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	return os.Chown(dir, nobody, nobody)
}

// startOn starts a Postgres program on a cluster, in a process group of its own so that Ctrl-C reaches
// it only through us.
func startOn(cluster string, program *exec.Cmd) error {
	cluster, err := filepath.Abs(cluster)
	if err = cmp.Or(err, handOver(cluster)); err != nil {
		return err
	}
	program.Dir, program.SysProcAttr = "/", &syscall.SysProcAttr{Setpgid: true}
	if os.Geteuid() == 0 {
		program.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	if os.Geteuid() == 0 && runtime.GOOS == "linux" {
		// The cluster may lie below a folder that only root can enter. An open descriptor leads past it.
		open, err := os.Open(cluster)
		if err != nil {
			return err
		}
		defer open.Close()
		program.ExtraFiles, cluster = []*os.File{open}, "/proc/self/fd/3"
	}
	program.Env = append(program.Env, "PGDATA="+cluster)
	if err := program.Start(); err != nil {
		return fmt.Errorf("start Postgres: %w", err)
	}
	return nil
}
