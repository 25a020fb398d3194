"""A scene on screen: its drawing, what it offers to do, and the requests of its script."""
