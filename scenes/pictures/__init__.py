"""A scene's ground as tiles, with whatever the viewer has not seen cut out before it leaves the server."""
