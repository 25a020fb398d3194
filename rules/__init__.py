"""The games' rules as pure functions: frozen values and dice in, results with their working out."""
