package judge

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"

	"solitaire/internal/deal"
)

func solveWithoutSh(t *testing.T, command ...string) (run, error) {
	t.Setenv("PATH", os.Getenv("SystemRoot")+`\System32`)
	return patientJudge(command...).solveAndClearSuspects(context.Background(), deal.NewDeck())
}

func TestQuotesInAShellLine(t *testing.T) {
	if r, err := solveWithoutSh(t, `echo "2 3S 9D"`); r.stdout != "\"2 3S 9D\"\r\n" || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestExitCode9009MeansCannotStart(t *testing.T) {
	if r, err := solveWithoutSh(t, "exit 9009"); err == nil || !strings.HasPrefix(err.Error(), "cannot start") {
		t.Errorf("got %+v, %v", r, err)
	}
}

// cmd takes an exit code as a signed number, and this one is 0xC000013A.
func TestExitCodeOfCtrlCIsAStop(t *testing.T) {
	for code, want := range map[string]bool{"-1073741510": true, "1": false} {
		cmd := exec.Command("cmd", "/c", "exit", code)
		if err := cmd.Run(); cmd.ProcessState == nil || diedOfStop(cmd.ProcessState) != want {
			t.Errorf("exit %s gives %v, want a stop to be %v", code, err, want)
		}
	}
}

func TestBareProgramName(t *testing.T) {
	self, err := os.ReadFile(os.Args[0])
	defer os.Remove("mine.exe")
	if err := errors.Join(err, os.WriteFile("mine.exe", self, 0o700)); err != nil {
		t.Fatal(err)
	}
	if r, err := solveWithoutSh(t, "mine.exe", "-test.run=^$"); !strings.Contains(r.stdout, "PASS") || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}
