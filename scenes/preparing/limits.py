"""The most that the editor takes, besides `scenes.importing.limits`."""

MOST_SCENES = 500
MOST_TEXT = 20_000  # characters to read aloud, or of notes
MOST_IN_A_STROKE = 100  # segments
MOST_MARKS = 200  # exits, and pins
MOST_TOKENS = 200
MOST_RADIUS = 50  # of a light, in cells
