#!
echo 2 3S 9D
