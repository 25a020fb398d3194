"""The GM's library of scenes, and its editor."""
