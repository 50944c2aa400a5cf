// The notify function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/notify"

func main() { notify.Function.Start() }
