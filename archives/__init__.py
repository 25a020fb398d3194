"""Backups of the site, exports of a campaign or a character, and the bins."""
