"""Pieces that many pages and dialogs share."""
