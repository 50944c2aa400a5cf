// The sosjob function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/sosjob"

func main() { sosjob.Function.Start() }
