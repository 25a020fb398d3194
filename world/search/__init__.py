"""One search over all that a viewer may know, and the names behind `[[Name]]`."""
