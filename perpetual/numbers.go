package main

import (
	"fmt"
	"math/big"
)

func plural[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return commas(n) + " " + noun
}

func commas[N int | int64 | *big.Int](n N) string {
	s := fmt.Sprint(n)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}
