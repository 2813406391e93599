//go:build unix

package trial

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

func TestCrashes(t *testing.T) {
	for script, want := range map[string]string{
		"kill -SEGV $$": "segmentation fault",
		"exit 139":      "segmentation fault",
		"exit 255":      "",
	} {
		if end, err := execute(t.Context(), []string{"sh", "-c", "ulimit -c 0; " + script}, patient); err != nil || end.crash != want {
			t.Errorf("%s: got %+v, %v", script, end, err)
		}
	}
}

func TestEndsItsOwnDescendantsAndNoOtherProcess(t *testing.T) {
	bystander := exec.Command("sleep", "600")
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	// The grandchild holds this pipe open for as long as it lives.
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	finished := make(chan error)
	go func() {
		_, err := execute(ctx, []string{"sh", "-c", `sleep 600 >"$0" & wait`, pipe}, patient)
		finished <- err
	}()
	lifeline, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	_, err = io.ReadAll(lifeline)
	if err := errors.Join(err, lifeline.Close()); err != nil || !errors.Is(<-finished, context.Canceled) {
		t.Errorf("the run did not end as cancelled: %v", err)
	}

	// Had the trial ended the bystander, it would have died of SIGKILL.
	if err := bystander.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := bystander.Wait(); err == nil || err.Error() != "signal: terminated" {
		t.Errorf("the bystander ended with %v", err)
	}
}
