"""Clues, and the party's board."""
