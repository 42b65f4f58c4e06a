package judge

import "testing"

func TestPasteableHasForwardSlashes(t *testing.T) {
	for program, want := range map[string]string{
		`C:\tools\solitaire.exe`:                     "C:/tools/solitaire.exe",
		`C:\my tools\solitaire.exe`:                  "'C:/my tools/solitaire.exe'",
		`.\solitaire.exe`:                            "./solitaire.exe",
		`C:\Temp\go-build123\b001\exe\solitaire.exe`: "go run .",
	} {
		if got := pasteable(program); got != want {
			t.Errorf("%s is written %s, want %s", program, got, want)
		}
	}
}
