// The shift function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/shift"

func main() { shift.Function.Start() }
