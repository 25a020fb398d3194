"""The party's board: cards, notes and threads."""
