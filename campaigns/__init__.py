"""Accounts, members, the game date, the journal, undo and live updates."""
