// The sosaccept function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/sosaccept"

func main() { sosaccept.Function.Start() }
