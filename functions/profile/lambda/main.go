// The profile function, as a binary of its own.
package main

import "github.com/dibs-dispatch/dibs/functions/profile"

func main() { profile.Function.Start() }
