// The adminroles function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/adminroles"

func main() { adminroles.Function.Start() }
