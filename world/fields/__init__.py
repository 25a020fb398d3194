"""Crossing a hazard on the map cell by cell, as a scene."""
