"""The tactical grid, for a fight in any game."""
