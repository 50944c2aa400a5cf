// The sendwake function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/sendwake"

func main() { sendwake.Function.Start() }
