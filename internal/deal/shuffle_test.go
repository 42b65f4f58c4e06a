package deal

import "testing"

// Deal numbers are a promise to users. This deal comes from a separate program
// that follows the method in perpetual/README.md.
func TestDealsNeverChange(t *testing.T) {
	if got, want := Format(Numbered(17)), readFile(t, "testdata/deal-17.txt"); got != want {
		t.Errorf("deal 17 is\n%swant\n%s", got, want)
	}
}
