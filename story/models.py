"""Each subject keeps its own models."""

# ruff: noqa: F401

import story.clues.models
import story.people.models
import story.sessions.models
import story.showing.models
import story.tables.models
