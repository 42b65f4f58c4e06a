package deal

import "testing"

// Deal numbers are a promise to users. This deal comes from a separate program
// that follows the method in perpetual/README.md.
func TestDealsNeverChange(t *testing.T) {
	if got, want := Format(Numbered(7)), readFile(t, "testdata/deal-7.txt"); got != want {
		t.Errorf("deal 7 is\n%swant\n%s", got, want)
	}
}
