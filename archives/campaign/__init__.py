"""One campaign as a file."""
