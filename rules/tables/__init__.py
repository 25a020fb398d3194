"""Random tables: reading a pasted list, and rolling on it."""
