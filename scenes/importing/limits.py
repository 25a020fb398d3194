"""The most that a scene and its file may hold. Its sides are limited by `rules.scenes.areas.LARGEST`."""

MOST_MEGABYTES = 200
MOST_MEGAPIXELS = 150
MOST_STRETCH = 250
MOST_SEGMENTS = 20_000
MOST_WALL_CELLS = 50_000  # the length of all walls and doors together
MOST_DOORS = 1_000
MOST_LIGHTS = 500
MOST_VALUES = 1_000_000  # in a file, with what lies outside a cropped map
