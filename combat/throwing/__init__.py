"""Throwing things on a scene, in any game."""
