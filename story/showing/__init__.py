"""Putting something on the players' screens."""
