"""Settings, URLs, server wiring and the command line."""
