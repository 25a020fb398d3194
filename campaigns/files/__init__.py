"""Files that users send: in parts, as pictures, and back out again."""
