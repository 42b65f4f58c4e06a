module solitaire

go 1.22
