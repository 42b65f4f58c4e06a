// Empty does nothing: its time is the floor for any Go program.
package main

func main() {}
