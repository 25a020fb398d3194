"""Kinds of account besides a member's own, and guarding the login."""
