//go:build unix

package judge

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"solitaire/internal/deal"
)

var update = flag.Bool("update", false, "rewrite testdata/reports with what the judge prints")

// judgeLine runs a command line, whose last argument may be in single quotes.
// It returns stdout and stderr together, and then the exit code.
func judgeLine(line, stdin string) string {
	flags, shellLine, quoted := strings.Cut(line, "'")
	args := strings.Fields("-time 3600 " + flags) // which a line may set again
	if quoted {
		args = append(args, strings.TrimSuffix(shellLine, "'"))
	}
	var out strings.Builder
	code := patientJudge().main(args, strings.NewReader(stdin), &out, &out)
	return strings.ReplaceAll(out.String(), pasteable(os.Args[0]), "solitaire") + fmt.Sprintln("exit", code)
}

// Each testdata/reports/NAME.txt is a command line, its output and its exit code.
func TestReports(t *testing.T) {
	names, _ := filepath.Glob("testdata/reports/[^.]*.txt")
	if len(names) == 0 {
		t.Fatal("no reports")
	}
	dependOn(t, "testdata/solvers/*")
	dependOn(t, "testdata/class/*")
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			line, want, _ := strings.Cut(string(text), "\n")
			got := judgeLine(strings.TrimPrefix(line, "$ solitaire judge "), "")
			if *update {
				if err := os.WriteFile(name, []byte(line+"\n"+got), 0o666); err != nil {
					t.Fatal(err)
				}
			} else if got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		})
	}
}

// The rest of the message is the shell's, and differs from one to another.
func TestShellLineThatCannotStart(t *testing.T) {
	for _, command := range []string{"no-such-program", "testdata/solvers/solver.awk", "testdata/solvers/crlf.sh 2>/dev/null"} {
		got := judgeLine("'"+command+"'", "")
		oneLine := strings.Count(got, "\n") == 2 && strings.HasSuffix(got, "exit 1\n")
		if !strings.HasPrefix(got, "solitaire: cannot start "+command) || !oneLine || strings.Contains(got, "#!") {
			t.Errorf("judging %s gives\n%s", command, got)
		}
	}
}

// The words are env's, and differ from one to another.
func TestEnvNamesWhatIsMissing(t *testing.T) {
	for script, missing := range map[string]string{"crlf-env.sh": `sh\r`, "no-interpreter-env.py": "no-such-python"} {
		got := judgeLine("testdata/solvers/"+script, "")
		said, ok := strings.CutPrefix(got, "solitaire: cannot start testdata/solvers/"+script+": ")
		if !ok || !strings.Contains(said, missing) || strings.Contains(said, "#!") || !strings.HasSuffix(said, "exit 1\n") {
			t.Errorf("judging %s gives\n%s", script, got)
		}
	}
}

func TestDefaults(t *testing.T) {
	if o, err := parse([]string{"./mine"}, nil); o.deals != 200 || o.limit != 5*time.Second || o.exact || err != nil {
		t.Errorf("got %+v, %v", o, err)
	}
	if j := newJudge(); j.repeatTime != 5*time.Second || j.searchTime != 10*time.Second || j.solver.grace != time.Second/4 {
		t.Errorf("got %v to repeat, %v to search and %v of grace", j.repeatTime, j.searchTime, j.solver.grace)
	}
}

func TestProgramOnARelativePath(t *testing.T) {
	t.Setenv("PATH", "testdata/solvers:"+os.Getenv("PATH")) // exec.ErrDot, as for a bare mine.exe
	r, err := patientJudge("no first line.sh", "an argument").solver.solve(context.Background(), "")
	if r.stdout != "2 3S 9D\n" || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestPadFlag(t *testing.T) {
	few := deal.Numbered(1)[:7]
	if got, want := judgeLine("-pad 2", deal.Join(few)), deal.Format(pad(few, 2))+"exit 0\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got := judgeLine("-pad 1", deal.Join(deal.NewDeck()[:51])); !strings.Contains(got, "found no order") {
		t.Errorf("padding with a card that has to match gives\n%s", got)
	}
}

func TestProgress(t *testing.T) {
	var screen strings.Builder
	j := patientJudge("awk", "-f", "testdata/solvers/solver.awk")
	j.screen = &screen
	if f, err := j.judge(context.Background(), []testCase{newCase("new", deal.NewDeck())}, 2); f != nil || err != nil {
		t.Fatal(f, err)
	}
	got := screen.String()
	if strings.Join(strings.Fields(got), " ") != "judging 1 of 3 judging 2 of 3 judging 3 of 3" || !strings.HasSuffix(got, " \r") {
		t.Errorf("the screen shows %q", got)
	}
}
