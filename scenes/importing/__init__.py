"""Making a scene from a file: a Universal VTT map, or a picture with a grid fitted to it."""
