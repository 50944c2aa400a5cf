// The adminsettings function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/adminsettings"

func main() { adminsettings.Function.Start() }
