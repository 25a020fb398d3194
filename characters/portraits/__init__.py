"""Whose face is whose: a character's portrait, and the pictures of the things that a viewer knows."""
