"""The global map: its picture, what lies on it, and where the characters are."""
