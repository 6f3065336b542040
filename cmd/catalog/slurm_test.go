//go:build unix

package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// The job script runs here as Slurm would run it, with one task stopped and requeued.
func TestSlurmScript(t *testing.T) {
	const problem = "count queens 18" // long enough for the signal to arrive mid-run
	script, err := filepath.Abs("../../docs/slurm.sh")
	if err != nil {
		t.Fatal(err)
	}
	f := newFolder(t)
	task := func(index int) *exec.Cmd {
		cmd := f.command("bash", append([]string{script, "shard", "2", "."}, strings.Fields(problem)...)...)
		cmd.Env = append(cmd.Env, fmt.Sprint("SLURM_ARRAY_TASK_ID=", index), "SLURM_CPUS_PER_TASK=1")
		return cmd
	}
	f.expect(task(1), 0, "shard 1/2")
	stopped := task(2)
	if err := stopped.Start(); err != nil {
		t.Fatal(err)
	}
	f.await("list --db shard-2.db", "partial")
	if err := stopped.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if code := exitCode(stopped.Wait()); code != 143 {
		t.Fatalf("the stopped task gave exit %d: %s", code, stderrOf(stopped))
	}
	f.expect(f.command("bash", script, "merge", "2", "."), 3, "shards: 2/2")
	f.expect(task(2), 0, "")
	f.expect(f.command("bash", script, "merge", "2", "."), 0, "")
	f.endsClean(cleanDigests(t, problem))
}
