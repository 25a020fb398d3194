"""Our own adventures, one folder each. See "Writing an adventure" in docs/contributing.md."""
