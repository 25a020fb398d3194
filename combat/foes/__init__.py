"""The foes who wait in a prepared scene."""
