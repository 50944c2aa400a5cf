// The migrate function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/migrate"

func main() { migrate.Function.Start() }
