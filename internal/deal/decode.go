package deal

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"unicode/utf16"
)

const mostBytes = 1 << 20

var errTooLong = errors.New("more than 1 MiB of input")

func readAll(in io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(in, mostBytes+1))
	if len(data) > mostBytes {
		return nil, errTooLong
	}
	return data, err
}

// Decode returns the text of a file in UTF-8, or in UTF-16 with a byte order
// mark. It drops the mark, and ends lines with LF. Bytes that are not UTF-8 stay
// as they are, since they do no harm in a title or a comment.
func Decode(data []byte) string {
	text := string(data)
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	}
	text = strings.TrimPrefix(text, "\ufeff")
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

// utf16Order returns the order that a byte order mark gives, or nil.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return binary.BigEndian
	}
	return nil
}

// blameEncoding replaces err, which came of reading data, if data is in an
// encoding that Decode does not know. Those show by their zero bytes: a letter
// has one in UTF-16 and three in UTF-32.
func blameEncoding(data []byte, err error) error {
	switch zeros := bytes.Count(data, []byte{0}); {
	case err == nil:
		return nil
	case zeros > len(data)/2:
		return errors.New("the input looks like UTF-32: save it as UTF-8")
	case zeros > len(data)/8 && utf16Order(data) == nil:
		return errors.New("the input looks like UTF-16 without a byte order mark: save it as UTF-8")
	}
	return err
}
