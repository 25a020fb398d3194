"""Fights and the turn order."""
