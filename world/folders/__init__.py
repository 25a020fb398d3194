"""Folders of notes, and links that go through them."""
