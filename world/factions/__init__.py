"""Factions, and each character's standing with them and with traders."""
