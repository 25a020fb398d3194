"""Quests and their rewards."""
