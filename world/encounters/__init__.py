"""Random encounters, from the roll to the scene."""
