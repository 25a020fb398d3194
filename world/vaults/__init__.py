"""Importing Markdown files, or a zipped Obsidian vault, as notes."""
