"""Places with walls, doors and light, for any game."""
