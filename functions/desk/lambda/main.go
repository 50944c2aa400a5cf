// The desk function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/desk"

func main() { desk.Function.Start() }
