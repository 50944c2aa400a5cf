// The sweep function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/sweep"

func main() { sweep.Function.Start() }
