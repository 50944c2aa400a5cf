// The sosbroadcast function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/sosbroadcast"

func main() { sosbroadcast.Function.Start() }
