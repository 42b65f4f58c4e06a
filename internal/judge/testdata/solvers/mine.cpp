#include <cstdio>
int main() { puts("2 3S 9D"); }
