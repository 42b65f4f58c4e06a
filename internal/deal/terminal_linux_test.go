package deal

import (
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"
	"unsafe"
)

// typeInto returns a terminal at which text has been typed, and no end of file.
func typeInto(t *testing.T, text string) *os.File {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skip("no terminals here:", err)
	}
	t.Cleanup(func() { keyboard.Close() })
	var number uint32 // zero unlocks the terminal, and then it is told its number
	for _, request := range []uintptr{syscall.TIOCSPTLCK, syscall.TIOCGPTN} {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, keyboard.Fd(), request, uintptr(unsafe.Pointer(&number))); errno != 0 {
			t.Fatal(errno)
		}
	}
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDONLY|syscall.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { terminal.Close() })
	terminal.SetReadDeadline(time.Now().Add(10 * time.Second)) // turns a hang into a failure
	keyboard.WriteString(text)
	return terminal
}

func TestTerminalNeedsNoEndOfFile(t *testing.T) {
	if deck, err := Read(typeInto(t, sample(t)), false, ignore); len(deck) != Size {
		t.Errorf("the sample reads as %v, %v", deck, err)
	}
	const ranks = "T26TKQQ3K8JJK5J28A9359A44KJ4762787A7T2Q895T363Q5946A"
	for _, text := range []string{sample(t), "Talon: " + sample(t), ranks[:48] + "\n" + ranks[48:] + "\n"} {
		var said notes
		if got, err := ReadRanks(typeInto(t, text), said.add); string(got) != ranks || said != "" {
			t.Errorf("%q has the ranks %s, %v, with notes %q", text, got, err, said)
		}
	}
}

// A device passes for a terminal, but is asked whether it has given enough only
// for as much as a person might type.
func TestEndlessDeviceIsRefusedAsTooLong(t *testing.T) {
	device, err := os.Open("/dev/urandom") // the outcome is the same whatever it gives
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	if text, err := readText(device, func(typed string) bool { return len(typed) > MostBytes/2 }); err != ErrTooLong {
		t.Errorf("stopped after %d bytes, with error %v", len(text), err)
	}
}
