"""Locks, hidden things, finds and bodies."""
