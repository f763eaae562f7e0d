// Command empty does nothing. Its time is the least that a Go hook could take.
package main

func main() {}
