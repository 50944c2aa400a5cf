// The sosrequest function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/sosrequest"

func main() { sosrequest.Function.Start() }
