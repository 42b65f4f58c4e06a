# A solution to Simple Solitaire. With -v bug=NAME it has that bug, and with
# -v most=N it crashes on a hand of more than N cards.
{
	for (f = 1; f <= NF && !finished; f++) {
		hand[++size] = $f
		if (most && size > most)
			crash("the hand is full")
		for (last = ""; (at = best()) > 0 && bug != "stop-after-" last; take(at))
			last = same(at, 1) ? "rank" : "suit"
		finished = bug == "finish" && size == 0
	}
}

END {
	if (crashed)
		exit 1
	if (bug == "empty" && size == 0)
		crash("no cards to print")
	if (NR != 4)
		crash("not four lines")
	printf "%d", size
	for (i = 1; i <= size; i++)
		printf " %s", hand[i]
	print ""
}

function same(i, part,    a, b) {
	a = substr(hand[i], part, 1)
	b = substr(hand[i + 3], part, 1)
	return a == b || bug == "faces" && index("TJQK", a) && index("TJQK", b)
}

function best(    i, suit) {
	if (bug ~ /^left/)
		return leftmost()
	for (i = size - 3; i >= 1 && bug == "suit-after-" last; i--)
		if (same(i, 2))
			return i
	for (i = size - 3; i >= (bug == "scan" ? 2 : 1); i--) {
		if (same(i, 1) || bug == "newest" && same(i, 2))
			return i
		if (same(i, 2) && !suit)
			suit = i
	}
	return suit
}

function leftmost(    i, suit) {
	for (i = 1; i <= size - 3; i++) {
		if (same(i, 1) || bug == "left-any" && same(i, 2))
			return i
		if (same(i, 2) && !suit)
			suit = i
	}
	return suit
}

function take(i) {
	if (same(i, 1)) {
		drop(i); drop(i); drop(i); drop(i)
	} else if (bug == "order") {
		drop(i); drop(i + 3)
	} else {
		drop(i + 3); drop(i)
	}
}

function drop(i) {
	if (i > size)
		crash("index out of range")
	for (size--; i <= size; i++)
		hand[i] = hand[i + 1]
}

function crash(cause) {
	crashed = 1
	print cause > "/dev/stderr"
	exit 1
}
