"""Who sees what in a scene. Nothing here writes."""
