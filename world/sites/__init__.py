"""Scenes at places on the map."""
