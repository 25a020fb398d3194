"""Fights: the turn order, the grid and forecasts."""
