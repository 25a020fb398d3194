"""Sheets, creation, conditions and the bestiary; using, wearing and giving items."""
