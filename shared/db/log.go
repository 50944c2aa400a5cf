package db

// LogSettings keep people's data out of Postgres's own log. Only a superuser may set them, so they belong to the
// server: the stack puts them in its parameter group, and the runner on its command line.
var LogSettings = map[string]string{
	// The detail of an error quotes the key or the whole row, such as a login that two calls took at once.
	"log_error_verbosity": "terse",
	// A statement is logged without its values, both when it fails and when an operator asks for slow ones.
	"log_parameter_max_length_on_error": "0",
	"log_parameter_max_length":          "0",
}
