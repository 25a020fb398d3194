"""Playing in an open scene: coming and going, moving, doors, and the brush."""
