"""Each subject keeps its own models."""

# ruff: noqa: F401

import world.models  # isort: skip (this app loads first, and `campaigns.models` cannot be the first import)
import story.clues.models
import story.people.models
import story.sessions.models
import story.showing.models
import story.tables.models
