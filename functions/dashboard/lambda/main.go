// The dashboard function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/dashboard"

func main() { dashboard.Function.Start() }
