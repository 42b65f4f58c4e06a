package deal

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

// Decode returns the text of a file in UTF-8, or in UTF-16 with a byte order
// mark. It drops the mark, and ends lines with LF. Bytes that are not UTF-8 stay
// as they are, since they do no harm in a title or a comment.
func Decode(data []byte) string {
	orderOfMark := map[string]binary.ByteOrder{"\xff\xfe": binary.LittleEndian, "\xfe\xff": binary.BigEndian}
	text := string(data)
	if order, ok := orderOfMark[text[:min(2, len(text))]]; ok {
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
